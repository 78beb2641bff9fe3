import { DIRECTION_NAMES } from "../maze/direction.ts";

export const ACTIONS = [...DIRECTION_NAMES, "power"] as const;
export type Action = typeof ACTIONS[number];

export interface Input {
  /** It applies in the step that starts from this tick, or as soon after as it can. */
  tick: number;
  actor: "pacman";
  action: Action;
}

/**
 * A game's inputs from its first, in order. The state counts those it has taken, so any snapshot
 * knows where to go on reading. An array will do.
 */
export interface InputLog {
  at(index: number): Input | undefined;
}

export function pacmanInput(tick: number, action: Action): Input {
  return { tick, actor: "pacman", action };
}
