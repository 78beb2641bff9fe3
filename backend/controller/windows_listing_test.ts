import assert from "node:assert/strict";
import { listRegisteredPorts } from "./windows_listing.ts";

const ENUM = String.raw`HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Enum\BTHENUM`;
const SPP = String.raw`${ENUM}\{00001101-0000-1000-8000-00805f9b34fb}`;

const PORT_NAMES = String.raw`
${SPP}_LOCALMFG&0000\7&1c4e90a2&0&000000000000_00000002\Device Parameters
    PortName    REG_SZ    COM4

${SPP}_LOCALMFG&0002\7&1c4e90a2&0&98D331F5A2B1_C00000000\Device Parameters
    PortName    REG_SZ    COM12

${SPP}_VID&0002054c_PID&0cd3\7&1c4e90a2&0&38184C0A11FE_C00000000\Device Parameters
    PortName    REG_SZ    COM6

${SPP}_LOCALMFG&0002\7&1c4e90a2&0&002113004C7D_C00000000\Device Parameters
    PortName    REG_SZ    COM3

Suchvorgang abgeschlossen: 4 übereinstimmende Zeichenfolge(n) gefunden.
`;

const FRIENDLY_NAMES = String.raw`
${ENUM}\Dev_002113004C7D\7&2f0b7c11&0&BluetoothDevice_002113004C7D
    FriendlyName    REG_SZ    HC-06

${ENUM}\Dev_38184C0A11FE\7&2f0b7c11&0&BluetoothDevice_38184C0A11FE
    FriendlyName    REG_SZ    Kitchen speaker

${ENUM}\Dev_98D331F5A2B1\7&2f0b7c11&0&BluetoothDevice_98D331F5A2B1
    FriendlyName    REG_SZ    HC-05

${SPP}_LOCALMFG&0002\7&1c4e90a2&0&98D331F5A2B1_C00000000
    FriendlyName    REG_SZ    Standardmäßige Seriell-über-Bluetooth-Verbindung (COM12)
`;

const CABLES = String.raw`
HKEY_LOCAL_MACHINE\HARDWARE\DEVICEMAP\SERIALCOMM
    \Device\Serial0    REG_SZ    COM1
    \Device\USBSER000    REG_SZ    COM3
`;

const RADIOS = String.raw`    \Device\BthModem0    REG_SZ    COM4
    \Device\BthModem1    REG_SZ    COM12
    \Device\BthModem2    REG_SZ    COM6
`;

async function kindsIn(present, names = FRIENDLY_NAMES) {
  let queries = 0;
  const { ports } = await listRegisteredPorts((...args) => {
    queries++;
    const output = { PortName: PORT_NAMES, FriendlyName: names }[args.at(-1)] ?? present;
    return Promise.resolve(output.replaceAll("\n", "\r\n"));
  });
  return { queries, ...Object.fromEntries(ports.map(({ name, kind }) => [name, kind])) };
}

Deno.test("Windows: the outgoing port is chosen, not the incoming one or a cable on an old number", async () => {
  assert.deepEqual(await kindsIn(CABLES + RADIOS), {
    queries: 3,
    COM1: "other",
    COM3: "other",
    COM4: "other",
    COM6: "bluetooth",
    COM12: "controller",
  });
});

Deno.test("Windows: a module with another name is still tried", async () => {
  const kinds = await kindsIn(CABLES + RADIOS, FRIENDLY_NAMES.replace("HC-05", "My joystick"));
  assert.equal(kinds.COM12, "bluetooth");
});

Deno.test("Windows: a machine with no Bluetooth port is asked once", async () => {
  assert.deepEqual(await kindsIn(CABLES), { queries: 1, COM1: "other", COM3: "other" });
  assert.deepEqual(await kindsIn(""), { queries: 1 });
});
