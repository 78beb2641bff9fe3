import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ledLine, MessageReader } from "./protocol.ts";

const LINES = {
  "0x57": "up",
  "0x41": "left",
  "0x53": "down",
  "0x44": "right",
  "0x50": "pause",
  "0x43": "camera",
  "0x58": "power",
  "0x00": "centre",
  "OK": "ok",
};
const JUNK = [
  "",
  "57",
  "x44",
  "0x5",
  "0x570",
  "0x99",
  "constructor",
  "0x57\r\r",
  "\0\xff",
  "OK".repeat(9),
];

Deno.test("the messages are the same however the text is cut, whatever junk lies between", async () => {
  const line = fc.tuple(
    fc.constantFrom(...Object.keys(LINES), ...JUNK),
    fc.constantFrom("\n", "\r\n"),
  );
  const cuts = fc.array(fc.nat(12));
  const property = fc.property(fc.array(line, { size: "medium" }), cuts, (lines, lengths) => {
    const reader = new MessageReader();
    let rest = lines.flat().join("");
    const messages = [...lengths, Infinity].flatMap((length) => {
      const piece = rest.slice(0, length);
      rest = rest.slice(length);
      return reader.read(piece);
    });
    const valid = lines.filter(([text]) => Object.hasOwn(LINES, text));
    assert.deepEqual(messages, valid.map(([text]) => LINES[text]));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

Deno.test("a line that never ends is not kept", () => {
  const reader = new MessageReader();
  const megabyte = "x".repeat(2 ** 20);
  // More than the longest string there can be.
  for (let count = 0; count < 600; count++) reader.read(megabyte);
  assert.deepEqual(reader.read("0x57\n0x41\n"), ["left"]);
});

Deno.test("an LED line has the colour and the XOR of its bytes", () => {
  assert.equal(ledLine(0x00ff00), "LED 00ff00 ff\n");
  assert.equal(ledLine(0xff5000), "LED ff5000 af\n");
  assert.equal(ledLine(0x010203), "LED 010203 00\n");
});
