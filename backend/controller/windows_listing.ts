import { outputOf } from "./output_of.ts";
import type { ListedPort, Listing } from "./serial.ts";

const PRESENT_PORTS = String.raw`HKLM\HARDWARE\DEVICEMAP\SERIALCOMM`;
const PAIRED_DEVICES = String.raw`HKLM\SYSTEM\CurrentControlSet\Enum\BTHENUM`;

/** Gives what `reg query` prints for these arguments. */
type Query = (...args: string[]) => Promise<string>;

interface RegistryValue {
  key: string;
  name: string;
  data: string;
}

/** The registry is asked, not PowerShell, which would cost a second for every look. */
export function listWindowsPorts(signal: AbortSignal): Promise<Listing> {
  return listRegisteredPorts((...args) => outputOf("reg.exe", ["query", ...args], signal));
}

export async function listRegisteredPorts(query: Query): Promise<Listing> {
  const present = valuesIn(await query(PRESENT_PORTS));
  // The number of a port that has gone stays in the registry, and may be another device's by now.
  const isBluetooth = ({ name }: RegistryValue) => /BthModem/i.test(name);
  const paired = async (value: string) =>
    present.some(isBluetooth) ? valuesIn(await query(PAIRED_DEVICES, "/s", "/v", value)) : [];
  const [services, devices] = await Promise.all([paired("PortName"), paired("FriendlyName")]);
  const modules = devices.filter(({ data }) => /^HC-?0/i.test(data)).map(addressOf);

  const ports = present.map((port): ListedPort => {
    const name = port.data;
    const addresses = services.filter(({ data }) => data === name).map(addressOf)
      // Pairing also makes an incoming port, with an address of zeros, which opens and stays silent.
      .filter((address) => address > 0);
    if (!isBluetooth(port) || addresses.length === 0) return { name, kind: "other" };
    return {
      name,
      kind: addresses.some((one) => modules.includes(one)) ? "controller" : "bluetooth",
    };
  });
  return { ports };
}

function valuesIn(output: string): RegistryValue[] {
  let key = "";
  return output.split(/\r?\n/).flatMap((line) => {
    if (line.startsWith("HKEY_")) key = line;
    const [, name, data] = /^\s+(.+?)\s+REG_SZ\s+(.*?)\s*$/.exec(line) ?? [];
    return name ? [{ key, name, data }] : [];
  });
}

/** A device's key has `Dev_ADDRESS`, and the key of a service on it has `&ADDRESS_`. */
function addressOf({ key }: RegistryValue): number {
  return parseInt(/(?:\\Dev_|&)([0-9A-F]{12})[\\_]/i.exec(key)?.[1] ?? "0", 16);
}
