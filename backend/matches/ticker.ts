import { TICK_MS } from "../../shared/game/units.ts";
import { STALL_TICKS } from "../../shared/protocol/messages.ts";

/** From this long after its deadline, a tick is in danger of holding up the next. */
const PRESSED_MS = TICK_MS * 2 / 3;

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
  /** `isPressed` tells, at any point in the tick, whether its time is running out. */
  tick(isPressed: () => boolean): void;
  /** The process stood still, or the machine slept, for too long to catch up. */
  stalled(): void;
}

/**
 * Ticks 60 times a second until the function it gives is called. Every tick has an absolute
 * deadline, so timers that fire early or late never add up to drift.
 */
export function startTicker(clock: Clock, target: Ticked): () => void {
  let deadlineMs = clock.nowMs() + TICK_MS;
  let isRunning = true;
  let cancel = clock.callAt(deadlineMs, run);

  const isPressed = () => clock.nowMs() - deadlineMs > PRESSED_MS;

  function run(): void {
    const nowMs = clock.nowMs();
    if (nowMs - deadlineMs > STALL_TICKS * TICK_MS) {
      deadlineMs = nowMs;
      target.stalled();
    }
    for (; isRunning && deadlineMs <= nowMs; deadlineMs += TICK_MS) target.tick(isPressed);
    if (isRunning) cancel = clock.callAt(deadlineMs, run);
  }

  return () => {
    isRunning = false;
    cancel();
  };
}
