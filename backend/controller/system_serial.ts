import type { Serial } from "./serial.ts";
import { listDevices, listLinuxDevices } from "./unix_listing.ts";
import { UnixPort } from "./unix_port.ts";
import { listWindowsPorts } from "./windows_listing.ts";
import { WindowsPort } from "./windows_port.ts";

/** The serial ports of the system that this runs on. */
export function systemSerial(deviceFolder = "/dev"): Serial {
  if (Deno.build.os === "windows") {
    return {
      system: "windows",
      // Every try starts PowerShell.
      retryMs: 5000,
      list: listWindowsPorts,
      open: (name, listener) => new WindowsPort(name, listener),
    };
  }
  const isMac = Deno.build.os === "darwin";
  return {
    system: isMac ? "darwin" : "linux",
    retryMs: 1000,
    list: (signal) => isMac ? listDevices(deviceFolder) : listLinuxDevices(deviceFolder, signal),
    open: (name, listener) => new UnixPort(name, listener),
  };
}
