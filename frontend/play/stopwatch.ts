import { TICK_MS } from "../../shared/game/units.ts";

/** A longer gap between frames was a pause or a stall, and no game time passes in the rest of it. */
const LONGEST_LAP_MS = 250;

/** The time between frames, for games that run in the page alone. */
export class Stopwatch {
  #lastMs: number | null = null;

  /** The ticks since the last lap, or none if the game stood still at either end of it. */
  lap(nowMs: number, isRunning: boolean): number {
    const elapsedMs = isRunning ? nowMs - (this.#lastMs ?? nowMs) : 0;
    this.#lastMs = isRunning ? nowMs : null;
    return Math.min(elapsedMs, LONGEST_LAP_MS) / TICK_MS;
  }
}
