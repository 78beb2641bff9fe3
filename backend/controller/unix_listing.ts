import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { outputOf } from "./output_of.ts";
import type { ListedPort, Listing } from "./serial.ts";

const CONTROLLER = /^(rfcomm\d+|cu\.HC-?0.*)$/;
/** Never macOS's `tty.*`, which waits for a carrier. */
const OTHER = /^(tty(ACM|USB)\d+|cu\..+)$/;

export async function listDevices(folder: string): Promise<Listing> {
  const files = (await readdir(folder).catch(() => [])).sort();
  const ports = files.flatMap((file): ListedPort[] => {
    const kind = CONTROLLER.test(file) ? "controller" : OTHER.test(file) ? "other" : null;
    return kind ? [{ name: join(folder, file), kind }] : [];
  });
  return { ports };
}

/** On Linux, pairing makes no port, so a module that is paired and has none is worth a mention. */
export async function listLinuxDevices(folder: string, signal: AbortSignal): Promise<Listing> {
  const { ports } = await listDevices(folder);
  if (ports.some(({ kind }) => kind === "controller")) return { ports };
  return {
    ports,
    unbound: await pairedModule((...args) => outputOf("bluetoothctl", args, signal)),
  };
}

export async function pairedModule(
  bluetoothctl: (...args: string[]) => Promise<string>,
): Promise<string | undefined> {
  let devices = await bluetoothctl("devices", "Paired");
  // BlueZ before 5.65 has another command for it.
  if (devices.includes("Too many arguments")) {
    devices = await bluetoothctl("paired-devices");
  }
  return /^Device ((?:[0-9A-F]{2}:){5}[0-9A-F]{2}) HC-?0/m.exec(devices)?.[1];
}
