import assert from "node:assert/strict";
import * as fc from "fast-check";
import { markerPlace } from "./markers.ts";
import { minimapBox } from "./minimap.ts";

const coordinate = fc.integer({ min: -1500, max: 2500 });
const sizes = fc.constantFrom([1280, 720], [390, 844], [844, 390]);

Deno.test("exactly the points out of sight get a marker, clear of the HUD and the minimap", async () => {
  await fc.assert(
    fc.property(coordinate, coordinate, sizes, (x, y, [width, height]) => {
      const viewport = { width, height, top: 64, right: 10, bottom: 40, left: 0 };
      const box = minimapBox({ width: 28, height: 31 }, viewport);
      const isInSight = ({ x, y }) =>
        x >= 0 && x <= width - 10 && y >= 64 && y <= height - 40 && !(x > box.left && y > box.top);
      const place = markerPlace({ x, y }, viewport, box);
      assert.equal(place === null, isInSight({ x, y }));
      assert(place === null || isInSight(place));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
