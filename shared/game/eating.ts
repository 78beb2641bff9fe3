import type { Point } from "../maze/maze.ts";
import type { Game } from "./game.ts";
import { modeOf, setMode, standAtRelease } from "./ghost_modes.ts";
import { moveTo, pointAt, tileAt, tilePointAt } from "./motion.ts";
import { frighten } from "./pack.ts";
import { ENERGIZER, type Ghost, NO_FRUIT, NOTHING } from "./state.ts";

function award(game: Game, basePoints: number): number {
  const points = basePoints * (game.rules.pointsFactor?.(game) ?? 1);
  game.state.score += points;
  return points;
}

export function eatPellet(game: Game): void {
  const { board, rules, state } = game;
  const tile = tileAt(board.maze, state.pacman);
  if (state.pellets[tile] === NOTHING) return;
  const type = state.pellets[tile] === ENERGIZER ? "energizer" : "pellet";
  state.pellets[tile] = NOTHING;
  state.pelletsLeft--;
  state.pacman.holdTicks = rules.holdTicks[type];
  game.events.push({
    type,
    at: tilePointAt(state.pacman),
    points: award(game, rules.points[type]),
  });
  if (type === "energizer") frighten(game);
}

export function layFruit(game: Game, kind: string, point: Point, ticks: number): void {
  const { fruit, clock } = game.state;
  moveTo(fruit, point);
  fruit.kind = game.rules.fruitKinds.indexOf(kind);
  fruit.endsAt = clock + ticks;
  game.events.push({ type: "fruitAppeared" });
}

/** Takes the fruit off the board when its time is up or Wick has reached it. */
export function settleFruit(game: Game): void {
  const { board: { maze }, rules, state: { fruit, pacman, clock } } = game;
  if (fruit.kind === NO_FRUIT) return;
  if (clock >= fruit.endsAt) {
    fruit.kind = NO_FRUIT;
  } else if (tileAt(maze, fruit) === tileAt(maze, pacman)) {
    const kind = rules.fruitKinds[fruit.kind];
    fruit.kind = NO_FRUIT;
    const points = award(game, rules.eatFruit?.(game, kind) ?? 0);
    game.events.push({ type: "fruitEaten", at: pointAt(fruit), points, kind });
  }
}

/** Eats the edible ghosts on Wick's tile. True if a dangerous one is there too. */
export function meetGhosts(game: Game): boolean {
  const { board: { maze }, state } = game;
  const tile = tileAt(maze, state.pacman);
  let isCaught = false;
  for (const ghost of state.ghosts) {
    if (tileAt(maze, ghost) !== tile || !modeOf(ghost).isSolid) continue;
    if (ghost.frightened) eatGhost(game, ghost);
    else isCaught ||= state.clock >= ghost.harmlessUntil;
  }
  return isCaught;
}

function eatGhost(game: Game, ghost: Ghost): void {
  const { rules, state } = game;
  const points = award(game, rules.points.ghost(++state.ghostsEaten));
  game.events.push({ type: "ghostEaten", at: pointAt(ghost), points, ghost: ghost.index });
  if (rules.eatenHoldTicks) state.holdEndsTick = state.tick + 1 + rules.eatenHoldTicks;
  // Caught in the doorway, it is not yet on a corridor's centre line.
  if (ghost.mode === "leaving") standAtRelease(game, ghost);
  ghost.frightened = rules.staysEdible ?? false;
  ghost.harmlessUntil = 0;
  setMode(game, ghost, rules.eatenMode);
}
