import type { GameState } from "./state.ts";

/**
 * A whole number from 0 to `count - 1`. It hashes a counter with the seed, so a draw changes the
 * state by one and costs a frame almost nothing.
 */
export function randomBelow(source: Pick<GameState, "seed" | "draws">, count: number): number {
  return (scramble(scramble(source.seed) + Math.imul(++source.draws, 0x9e3779b9)) >>> 0) % count;
}

/** The constants are those of MurmurHash3's finaliser. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ bits >>> 16, 0x85ebca6b);
  bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
  return bits ^ bits >>> 16;
}

export const MAX_SEED = 2 ** 32 - 1;
