import { drawBelow } from "../random.ts";
import type { GameState } from "./state.ts";

/**
 * A whole number from 0 to `count - 1`. It hashes a counter with the seed, so a draw changes the
 * state by one and costs a frame almost nothing.
 */
export function randomBelow(source: Pick<GameState, "seed" | "draws">, count: number): number {
  return drawBelow(source.seed, ++source.draws, count);
}

export const MAX_SEED = 2 ** 32 - 1;
