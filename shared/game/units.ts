export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Positions are whole units of 1/240 px, which makes every speed in the rules exact. */
export const UNITS_PER_PIXEL = 240;
export const UNITS_PER_TILE = 8 * UNITS_PER_PIXEL;
export const HALF_TILE = UNITS_PER_TILE / 2;

/** As ticks. */
export function seconds(count: number): number {
  return count * TICKS_PER_SECOND;
}

/** As units a tick. */
export function tilesPerSecond(count: number): number {
  return count * UNITS_PER_TILE / TICKS_PER_SECOND;
}
