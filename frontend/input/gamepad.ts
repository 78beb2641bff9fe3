import type { Intent, IntentSink } from "./intent.ts";

/** By index in the standard mapping. */
const BUTTONS: readonly (readonly [number, Intent])[] = [
  [0, "confirm"],
  [1, "back"],
  [2, "power"],
  [3, "camera"],
  [4, "rewind"],
  [5, "slow"],
  [9, "back"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];

const STICK_THRESHOLD = 0.5;
/** The direction already held counts this much more, so that a diagonal does not flicker. */
const STICKINESS = 1.3;
const POLL_MS = 8;

/** Gamepads raise no events, so they are polled, but only while one is connected. */
export function listenToGamepads(report: IntentSink): void {
  let held = new Set<Intent>();
  let timer: ReturnType<typeof setInterval> | undefined;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const before = held;
    held = new Set(pads.flatMap((pad) => intentsOf(pad, before)));
    for (const intent of before) if (!held.has(intent)) report(intent, false);
    for (const intent of held) if (!before.has(intent)) report(intent, true);
    if (pads.length === 0) clearInterval(timer);
  }

  addEventListener("gamepadconnected", () => {
    clearInterval(timer);
    timer = setInterval(poll, POLL_MS);
  });
}

function intentsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad, held: Set<Intent>): Intent[] {
  const pressed = BUTTONS.filter(([index]) => buttons[index]?.pressed).map(([, intent]) => intent);
  const leans: [Intent, number][] = [["left", -x], ["right", x], ["up", -y], ["down", y]];
  const [[direction, lean]] = leans
    .map(([intent, lean]) => [intent, held.has(intent) ? lean * STICKINESS : lean] as const)
    .sort((a, b) => b[1] - a[1]);
  return lean > STICK_THRESHOLD ? [...pressed, direction] : pressed;
}
