import { HALF_FLASH_TICKS } from "../game/describe.ts";
import type { Fright } from "../game/game.ts";
import { seconds } from "../game/units.ts";

/** Speeds are in units a tick. */
export interface ArcadeLevel {
  fruit: string;
  fruitPoints: number;
  pacmanSpeed: number;
  frightPacmanSpeed: number;
  ghostSpeed: number;
  tunnelSpeed: number;
  frightGhostSpeed: number;
  /** Blinky's two gears, each with the count of pellets left at which it begins. */
  elroy: readonly [Gear, Gear];
  fright: Fright;
  phases: readonly number[];
  /** The pellets that Pinky, Inky and Clyde each wait for in the pen. */
  penLimits: { pinky: number; inky: number; clyde: number };
  /** This long without a pellet frees the next ghost. */
  idleTicks: number;
}

interface Gear {
  pelletsLeft: number;
  speed: number;
}

/** 100% is 1.25 px a tick. */
const UNITS_PER_PERCENT = 3;

// The figures of The Pac-Man Dossier (Jamey Pittman). Speeds are percentages.
// deno-fmt-ignore
const TABLE = [
  //                       speed            Elroy 1   Elroy 2   in fright
  // fruit       points  Pac ghost tunnel  left  %   left  %   Pac ghost  s  flashes
  ["cherries",     100,   80,   75,   40,    20,  80,   10,  85,   90,  50,   6,  5],
  ["strawberry",   300,   90,   85,   45,    30,  90,   15,  95,   95,  55,   5,  5],
  ["peach",        500,   90,   85,   45,    40,  90,   20,  95,   95,  55,   4,  5],
  ["peach",        500,   90,   85,   45,    40,  90,   20,  95,   95,  55,   3,  5],
  ["apple",        700,  100,   95,   50,    40, 100,   20, 105,  100,  60,   2,  5],
  ["apple",        700,  100,   95,   50,    50, 100,   25, 105,  100,  60,   5,  5],
  ["grapes",      1000,  100,   95,   50,    50, 100,   25, 105,  100,  60,   2,  5],
  ["grapes",      1000,  100,   95,   50,    50, 100,   25, 105,  100,  60,   2,  5],
  ["galaxian",    2000,  100,   95,   50,    60, 100,   30, 105,  100,  60,   1,  3],
  ["galaxian",    2000,  100,   95,   50,    60, 100,   30, 105,  100,  60,   5,  5],
  ["bell",        3000,  100,   95,   50,    60, 100,   30, 105,  100,  60,   2,  5],
  ["bell",        3000,  100,   95,   50,    80, 100,   40, 105,  100,  60,   1,  3],
  ["key",         5000,  100,   95,   50,    80, 100,   40, 105,  100,  60,   1,  3],
  ["key",         5000,  100,   95,   50,    80, 100,   40, 105,  100,  60,   3,  5],
  ["key",         5000,  100,   95,   50,   100, 100,   50, 105,  100,  60,   1,  3],
  ["key",         5000,  100,   95,   50,   100, 100,   50, 105,  100,  60,   1,  3],
  ["key",         5000,  100,   95,   50,   100, 100,   50, 105,    0,   0,   0,  0],
  ["key",         5000,  100,   95,   50,   100, 100,   50, 105,  100,  60,   1,  3],
  ["key",         5000,  100,   95,   50,   120, 100,   60, 105,    0,   0,   0,  0],
  ["key",         5000,  100,   95,   50,   120, 100,   60, 105,    0,   0,   0,  0],
  ["key",         5000,   90,   95,   50,   120, 100,   60, 105,    0,   0,   0,  0],
] as const;

const FIRST_PHASES = [420, 1200, 420, 1200, 300, 1200, 300];
const EARLY_PHASES = [420, 1200, 420, 1200, 300, 61980, 1];
const LATE_PHASES = [300, 1200, 300, 1200, 300, 62220, 1];

export const ARCADE_LEVELS: readonly ArcadeLevel[] = TABLE.map((row, index) => {
  const [fruit, fruitPoints, pacman, ghost, tunnel, left1, elroy1, left2, elroy2, ...fright] = row;
  const [frightPacman, frightGhost, frightSeconds, flashes] = fright;
  const level = index + 1;
  const ticks = seconds(frightSeconds);
  return {
    fruit,
    fruitPoints,
    pacmanSpeed: pacman * UNITS_PER_PERCENT,
    frightPacmanSpeed: frightPacman * UNITS_PER_PERCENT,
    ghostSpeed: ghost * UNITS_PER_PERCENT,
    tunnelSpeed: tunnel * UNITS_PER_PERCENT,
    frightGhostSpeed: frightGhost * UNITS_PER_PERCENT,
    elroy: [
      { pelletsLeft: left1, speed: elroy1 * UNITS_PER_PERCENT },
      { pelletsLeft: left2, speed: elroy2 * UNITS_PER_PERCENT },
    ],
    fright: { ticks, flashTicks: Math.min(ticks, flashes * 2 * HALF_FLASH_TICKS) },
    phases: level === 1 ? FIRST_PHASES : level <= 4 ? EARLY_PHASES : LATE_PHASES,
    penLimits: { pinky: 0, inky: level === 1 ? 30 : 0, clyde: [60, 50][index] ?? 0 },
    idleTicks: level < 5 ? 240 : 180,
  };
});

/** The table's last row stands for every later level. */
export function arcadeLevel(level: number): ArcadeLevel {
  return ARCADE_LEVELS[Math.min(level, ARCADE_LEVELS.length) - 1];
}
