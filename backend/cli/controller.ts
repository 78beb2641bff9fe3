import { COLOURS } from "../controller/colours.ts";
import { Controller } from "../controller/controller.ts";
import type { ListedPort } from "../controller/serial.ts";
import { systemSerial } from "../controller/system_serial.ts";
import { systemClock } from "../matches/ticker.ts";
import { runCommand, UserError } from "./command.ts";

const USAGE = `
Usage: deno task controller [--serial PATH]

Tries out a controller: lists the serial ports, cycles its LED through red, green and blue, and
prints each press. Ctrl-C ends it.

  --serial PATH   The controller's serial port (default: look for Bluetooth ports)
`;

const CYCLE = ["red", "green", "blue"] as const;
const MS_PER_COLOUR = 1000;

const REMARKS: Record<ListedPort["kind"], string> = {
  controller: "Bluetooth",
  bluetooth: "Bluetooth, not named as an HC-05",
  other: "used only with --serial",
};

await runCommand({ usage: USAGE, options: { serial: { type: "string" } } }, async ({ values }) => {
  const port = values.serial;
  if (port === "" || port === "off") {
    throw new UserError("--serial takes a port, such as /dev/ttyACM0 or COM5.");
  }
  const serial = systemSerial();
  const closing = new AbortController();
  Deno.addSignalListener("SIGINT", () => {
    closing.abort();
    Deno.exit(0);
  });

  const { ports } = await serial.list(closing.signal);
  console.log(ports.length > 0 ? "Serial ports:" : "Serial ports: none found.");
  for (const { name, kind } of ports) console.log(`  ${name}  (${REMARKS[kind]})`);
  console.log(`Waiting for a controller on ${port ?? "a Bluetooth port"}. Ctrl-C ends.`);

  let connectedAtMs: number | null = null;
  let named: string | null = null;
  const controller = new Controller({ serial, clock: systemClock, port, print: console.log }, {
    colour(): number {
      if (connectedAtMs === null) return COLOURS[CYCLE[0]];
      const step = Math.floor((systemClock.nowMs() - connectedAtMs) / MS_PER_COLOUR);
      const name = CYCLE[step % CYCLE.length];
      // The first round is named, so that swapped legs show. More would bury the presses.
      if (step < CYCLE.length && name !== named) console.log(`The LED should be ${name}.`);
      named = name;
      return COLOURS[name];
    },
    watchColour: (relight) => void setInterval(relight, MS_PER_COLOUR / 10),
    control: (control, held) => held && console.log(`Pressed: ${control}`),
    status(status): void {
      connectedAtMs = status.state === "connected" ? systemClock.nowMs() : null;
      named = null;
    },
  });
  closing.signal.addEventListener("abort", () => controller.close());
});
