import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Camera, Vector3 } from "three";
import { overviewPose } from "./overview.ts";
import { applyPose } from "./pose.ts";

const side = fc.integer({ min: 3, max: 100 });
const pixels = fc.integer({ min: 300, max: 4000 });
const inset = fc.integer({ min: 0, max: 120 });
const viewports = fc.record({
  width: pixels,
  height: pixels,
  top: inset,
  right: inset,
  bottom: inset,
  left: inset,
});

Deno.test("any maze fits the uncovered part of any window, and fills it one way", async () => {
  await fc.assert(
    fc.property(side, side, viewports, (width, height, viewport) => {
      const camera = new Camera();
      applyPose(camera, overviewPose({ width, height }, viewport), viewport);
      // The outer corners of a wall that stands outside the grid, at its top and at its foot.
      const [first, last] = [
        new Vector3(-1.3, 0.6, -1.3),
        new Vector3(width + 0.3, 0, height + 0.3),
      ]
        .map((corner) => corner.project(camera))
        .map(({ x, y, z }) => ({
          x: (1 + x) / 2 * viewport.width,
          y: (1 - y) / 2 * viewport.height,
          z,
        }));
      const [right, bottom] = [viewport.width - viewport.right, viewport.height - viewport.bottom];
      assert(
        first.x >= viewport.left && first.y >= viewport.top && last.x <= right && last.y <= bottom,
      );
      assert(Math.abs(first.z) < 1 && Math.abs(last.z) < 1);
      const filled = Math.max(
        (last.x - first.x) / (right - viewport.left),
        (last.y - first.y) / (bottom - viewport.top),
      );
      assert(filled > 0.8, `fills ${filled}`);
    }),
    { seed: 1, numRuns: 500 },
  );
});
