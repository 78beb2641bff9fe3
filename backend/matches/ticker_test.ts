import assert from "node:assert/strict";
import { fakeClock } from "../testing/fake_clock.ts";
import { startTicker } from "./ticker.ts";

function counted(clock) {
  const counts = { ticks: 0, stalls: 0 };
  const stop = startTicker(clock, { tick: () => counts.ticks++, stalled: () => counts.stalls++ });
  return { counts, stop };
}

Deno.test("timers that fire late add no drift in an hour", () => {
  let calls = 0;
  const clock = fakeClock(() => calls++ % 7);
  const { counts } = counted(clock);
  clock.advance(3_600_010);
  assert.deepEqual(counts, { ticks: 216_000, stalls: 0 });
});

Deno.test("a short hitch is caught up, and a long sleep is reported instead", () => {
  const clock = fakeClock();
  const { counts } = counted(clock);
  clock.sleep(505);
  clock.advance(0);
  assert.deepEqual(counts, { ticks: 30, stalls: 0 });
  clock.sleep(60_000);
  clock.advance(0);
  assert.deepEqual(counts, { ticks: 31, stalls: 1 });
});

Deno.test("a stopped ticker leaves no timer", () => {
  const clock = fakeClock();
  counted(clock).stop();
  assert.equal(clock.timerCount, 0);
});
