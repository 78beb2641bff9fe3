import { TICK_MS } from "../../shared/game/units.ts";

/** About two seconds of heartbeats. */
const WINDOW = 9;
/** A sample further than this above the median was a stall, not jitter to allow for. */
const MAX_JITTER_TICKS = 6;
/** The clock runs at most this much fast or slow to mend an error, which the eye does not catch. */
const MAX_SLEW = 0.08;
const SLEW_PER_TICK_OF_ERROR = 0.02;
/** A larger error is mended by a jump, or by standing still. */
const MAX_SLEWED_TICKS = 20;

/**
 * The page's time in ticks. It aims at the tick that the server will have reached when a message
 * sent now arrives, plus a margin: so it is ahead by half the round trip without ever needing to
 * know which half is which.
 */
export class LeadClock {
  readonly #marginTicks: number;
  /** For each sample, the server's tick less the page's time of sending. */
  readonly #offsets: number[] = [];
  #offset: number;
  #readAtMs: number;

  constructor(serverTick: number, sentAtMs: number, marginTicks: number) {
    this.#marginTicks = marginTicks;
    this.#readAtMs = sentAtMs;
    this.sample(serverTick, sentAtMs);
    this.#offset = this.#wantedOffset();
  }

  /** A message sent at `sentAtMs` found the server at `serverTick`. */
  sample(serverTick: number, sentAtMs: number): void {
    this.#offsets.push(serverTick - sentAtMs / TICK_MS);
    if (this.#offsets.length > WINDOW) this.#offsets.shift();
  }

  read(nowMs: number): number {
    const elapsedTicks = Math.max(0, nowMs - this.#readAtMs) / TICK_MS;
    const error = this.#wantedOffset() - this.#offset;
    const slew = Math.min(MAX_SLEW, Math.abs(error) * SLEW_PER_TICK_OF_ERROR) * elapsedTicks;
    const isFarOff = Math.abs(error) > MAX_SLEWED_TICKS;
    this.#offset += isFarOff ? error : Math.sign(error) * Math.min(slew, Math.abs(error));
    this.#readAtMs = Math.max(nowMs, this.#readAtMs);
    return nowMs / TICK_MS + this.#offset;
  }

  #wantedOffset(): number {
    const sorted = this.#offsets.toSorted((a, b) => a - b);
    const median = sorted[Math.floor((sorted.length - 1) / 2)];
    return Math.min(sorted.at(-1)!, median + MAX_JITTER_TICKS) + this.#marginTicks;
  }
}
