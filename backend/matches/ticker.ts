import { TICK_MS } from "../../shared/game/units.ts";
import { STALL_TICKS } from "../../shared/protocol/messages.ts";

/** From this long after its deadline, a tick is in danger of holding up the next. */
const PRESSED_MS = TICK_MS * 2 / 3;
/** Messages that have kept the timer waiting for this many ticks are a backlog. */
const BACKLOG_TICKS = 6;
/** Messages get at least this long between ticks, so that overload cannot starve them. */
const REST_MS = TICK_MS / 4;

export interface Clock {
  nowMs(): number;
  /** Gives a function that cancels the call. */
  callAt(deadlineMs: number, call: () => void): () => void;
}

export const systemClock: Clock = {
  nowMs: () => performance.now(),
  callAt(deadlineMs, call): () => void {
    const timer = setTimeout(call, Math.max(0, Math.ceil(deadlineMs - performance.now())));
    return () => clearTimeout(timer);
  },
};

export interface Ticked {
  tick(): void;
  /** Ends the last of the ticks that were due. `isPressed` tells when it has used up its time. */
  caughtUp(isPressed: () => boolean): void;
  /** The process stood still, or the machine slept, for too long to catch up. */
  stalled(): void;
}

/**
 * Ticks 60 times a second until it is stopped. Every tick has an absolute deadline, so timers that
 * fire early or late never add up to drift.
 */
export class Ticker {
  readonly #clock: Clock;
  readonly #target: Ticked;
  #deadlineMs: number;
  #restsUntilMs = 0;
  /** How many times `catchUp` has ticked since the timer last got a turn. */
  #interruptions = 0;
  #cancelTimer = () => {};

  constructor(clock: Clock, target: Ticked) {
    this.#clock = clock;
    this.#target = target;
    this.#deadlineMs = clock.nowMs() + TICK_MS;
    this.#setTimer();
  }

  /**
   * Runs the ticks that are due. Call it between messages: timers wait until every socket has been
   * read, which after a burst takes several ticks.
   */
  catchUp(): void {
    if (this.#clock.nowMs() < Math.max(this.#deadlineMs, this.#restsUntilMs)) return;
    this.#cancelTimer();
    this.#interruptions++;
    this.#run();
  }

  stop(): void {
    this.#deadlineMs = Infinity;
    this.#cancelTimer();
  }

  readonly #isPressed = (): boolean =>
    this.#interruptions >= BACKLOG_TICKS || this.#clock.nowMs() - this.#deadlineMs > PRESSED_MS;

  #setTimer(): void {
    this.#cancelTimer = this.#clock.callAt(this.#deadlineMs, () => {
      this.#interruptions = 0;
      this.#run();
    });
  }

  #run(): void {
    const nowMs = this.#clock.nowMs();
    if (nowMs - this.#deadlineMs > STALL_TICKS * TICK_MS) {
      this.#deadlineMs = nowMs;
      this.#target.stalled();
    }
    for (; this.#deadlineMs <= nowMs; this.#deadlineMs += TICK_MS) {
      this.#target.tick();
      if (this.#deadlineMs + TICK_MS > nowMs) this.#target.caughtUp(this.#isPressed);
    }
    this.#restsUntilMs = this.#clock.nowMs() + REST_MS;
    if (this.#deadlineMs < Infinity) this.#setTimer();
  }
}
