import assert from "node:assert/strict";
import { Vector3 } from "three";
import { classic } from "../../../shared/rules/classic.ts";
import { gameOn, viewOf } from "../../dev/testing/views.ts";
import { characterGlyph } from "./atlas.ts";
import { Effects } from "./effects.ts";

Deno.test("new points take the place of those beside them, and leave those far away", () => {
  const view = viewOf(gameOn("classic.maze", classic));
  const effects = new Effects();
  [[20, 9], [1, 2], [2, 3]].forEach(([x, points], time) =>
    effects.update({ ...view, events: [{ type: "sleeperEaten", at: { x, y: 1 }, points }] }, time)
  );
  const drawn = [];
  const air = {
    right: new Vector3(),
    up: new Vector3(),
    add: (_x, _y, _z, { glyph }) => drawn.push(glyph),
  };
  effects.draw({ air }, 10, 30, true);
  assert.deepEqual(drawn, ["9", "3"].map(characterGlyph));
});
