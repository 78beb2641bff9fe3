import assert from "node:assert/strict";
import { canZoom, centreOf, fit, pan, reveal, tileUnder, zoom } from "./viewport.ts";

const FRAME = { width: 408, height: 308 };
const WHOLE = fit(FRAME, { width: 100, height: 100 });

Deno.test("a grid is fitted whole and centred, and a tiny one is not blown up", () => {
  assert.deepEqual([WHOLE.tilePx, WHOLE.origin], [3, { x: 54, y: 4 }]);
  assert.deepEqual([canZoom(WHOLE, 0.5), canZoom(WHOLE, 2)], [false, true]);
  const tiny = fit(FRAME, { width: 3, height: 3 });
  assert.deepEqual([tiny.tilePx, canZoom(tiny, 2)], [64, false]);
});

Deno.test("zooming keeps the tile under the pivot, and zooming out ends at the fit", () => {
  const pivot = centreOf(WHOLE, { x: 70, y: 20 });
  const close = zoom(WHOLE, 8, pivot);
  assert.deepEqual([close.tilePx, tileUnder(close, pivot)], [24, { x: 70, y: 20 }]);
  assert.deepEqual(zoom(close, 0.01, pivot), WHOLE);
});

Deno.test("the grid cannot be panned out of its frame, and any tile can be revealed", () => {
  const close = zoom(WHOLE, 8, { x: 200, y: 150 });
  assert.deepEqual(pan(close, { x: 1e6, y: -1e6 }).origin, { x: 4, y: 304 - 2400 });
  assert.deepEqual(pan(WHOLE, { x: 50, y: 50 }), WHOLE);
  for (const tile of [{ x: 0, y: 99 }, { x: 99, y: 0 }, { x: 30, y: 70 }]) {
    const { x, y } = centreOf(reveal(close, tile), tile);
    assert.ok(x >= 12 && x <= FRAME.width - 12 && y >= 12 && y <= FRAME.height - 12);
  }
});
