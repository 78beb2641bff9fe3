import type { ControllerStatus } from "../../shared/protocol/messages.ts";
import type { Trouble } from "./link.ts";
import { BAUD_RATE } from "./protocol.ts";
import type { Serial } from "./serial.ts";

type System = Serial["system"];

const IF_STILL_SILENT: Record<System, string> = {
  linux: "check that the module's TXD goes to D2 and that the sketch is loaded",
  darwin: "forget the module in Bluetooth settings and pair it again",
  windows: "check that this is the module's outgoing COM port, and that its TXD goes to D2",
};

/** The cause and the next step. It is shown after the port's name. */
export function adviceOn(trouble: Trouble, system: System): string {
  switch (trouble) {
    case "missing":
      return 'There is no such port. Pair or plug in the controller; "deno task controller" ' +
        "lists the ports.";
    case "denied":
      return system === "linux"
        ? 'Permission denied. Run "sudo usermod -aG dialout $USER", then log out and in again.'
        : "Permission denied. Allow this terminal to use Bluetooth in the privacy settings.";
    case "busy":
      return "The port is busy. Close what has it open, such as a serial monitor or another " +
        "copy of this game.";
    case "not-serial":
      return 'This is not a serial port. "deno task controller" lists the ports.';
    case "hung-up":
      return "The controller does not pick up. Check that it is on, and in range or plugged in.";
    case "fell-silent":
      return "The controller has stopped answering. Check its power and bring it closer.";
    case "silent":
      return "The port is open but silent. Move the stick; if nothing happens, " +
        `${IF_STILL_SILENT[system]}.`;
    case "noise":
      return "Only noise arrives, as from a wrong baud rate. Set the module and the sketch to " +
        `${BAUD_RATE} baud; some modules ship at 38400.`;
  }
}

export function adviceOnUnbound(address: string): string {
  return `An HC-05 is paired but has no port. Run: sudo rfcomm bind 0 ${address}`;
}

/** Prints each status once between connections, so that retries do not fill the console. */
export function statusPrinter(print: (line: string) => void): (status: ControllerStatus) => void {
  const printed = new Set<string>();
  return ({ state, port, advice }) => {
    if (state === "connected") printed.clear();
    else if (!advice) return;
    const line = `Controller: ${state}${port ? ` (${port})` : ""}${advice ? `. ${advice}` : ""}`;
    if (!printed.has(line)) print(line);
    printed.add(line);
  };
}
