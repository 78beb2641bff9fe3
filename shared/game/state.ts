import type { Direction } from "../maze/direction.ts";

export const STATUSES = ["ready", "playing", "dying", "cleared", "won", "over"] as const;
export type Status = typeof STATUSES[number];

export const GHOST_MODES = [
  "waiting",
  "leaving",
  "roaming",
  "homing",
  "reviving",
  "returning",
  "entering",
] as const;
export type GhostModeName = typeof GHOST_MODES[number];

/** What `GameState.pellets` holds for a tile. */
export const NOTHING = 0;
export const PELLET = 1;
export const ENERGIZER = 2;

export const NO_FRUIT = -1;

/** In units from the centre of the top left tile. */
export interface Position {
  x: number;
  y: number;
}

export interface Actor extends Position {
  dir: Direction;
}

export interface Pacman extends Actor {
  /** The turn that is waiting; equal to `dir` when there is none. */
  wanted: Direction;
  /** How long eating still holds him. */
  holdTicks: number;
}

export interface Ghost extends Actor {
  /** Its place in the rule set's list of ghosts, and in the board's. */
  index: number;
  mode: GhostModeName;
  /** The clock when it entered its mode. */
  since: number;
  frightened: boolean;
  /** It owes a reversal. */
  reversing: boolean;
  harmlessUntil: number;
  /** The point it heads for, on its way through the pen's door. */
  waypoint: number;
}

export interface Fruit extends Position {
  /** An index into the rule set's `fruitKinds`, or `NO_FRUIT`. */
  kind: number;
  endsAt: number;
}

/** A rule set's own counters. Flat, so that the engine can copy it without knowing it. */
export type Memory = Record<string, number | boolean>;

/**
 * All that changes in a game, as plain JSON whose shape stays the same from first tick to last.
 * Frames rely on its parts, such as an actor, holding only plain values. Timers are deadlines on
 * `clock`, except the two whose names end in `Tick`.
 */
export interface GameState<M extends Memory = Memory> {
  tick: number;
  /** Ticks of actual play since the last `ready`. */
  clock: number;
  pacman: Pacman;
  score: number;
  pelletsLeft: number;
  /** How many of the game's inputs have been applied. */
  inputsTaken: number;
  /** Even in scatter, odd in chase. */
  phaseIndex: number;
  phaseEndsAt: number;
  /** 0 when there is no fright. */
  frightEndsAt: number;
  /** Since the last energizer. */
  ghostsEaten: number;
  lastReleaseAt: number;
  seed: number;
  /** How many random numbers have been drawn. */
  draws: number;
  ghosts: Ghost[];
  memory: M;
  status: Status;
  statusEndsTick: number;
  /** Play is held until then, to show an eaten ghost's points. */
  holdEndsTick: number;
  lives: number;
  level: number;
  fruit: Fruit;
  /** By tile. Frames rely on it being the last field, and changing only with `pelletsLeft`. */
  pellets: number[];
}

export function copyState<M extends Memory>(state: GameState<M>): GameState<M> {
  return {
    ...state,
    pacman: { ...state.pacman },
    ghosts: state.ghosts.map((ghost) => ({ ...ghost })),
    memory: { ...state.memory },
    fruit: { ...state.fruit },
    pellets: state.pellets.slice(),
  };
}

export function hasEnded({ status }: GameState): boolean {
  return status === "won" || status === "over";
}
