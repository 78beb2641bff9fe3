import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Color, Triangle, Vector3 } from "three";
import { layoutOf } from "./layout.ts";
import { traceWalls, WALL_INSET } from "./outline.ts";
import { sweep } from "./sweep.ts";

const gridOf = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  tiles: [...rows.join("")].map((tile) => tile === "#" ? "wall" : "floor"),
});

const layouts = fc.tuple(
  fc.integer({ min: 1, max: 12 }),
  fc.integer({ min: 1, max: 12 }),
  fc.integer({ min: 1, max: 4 }),
  fc.boolean(),
)
  .chain(([width, height, weight, wraps]) =>
    fc.array(
      fc.oneof({ arbitrary: fc.constant("wall"), weight }, {
        arbitrary: fc.constant("floor"),
        weight: 2,
      }),
      { minLength: width * height, maxLength: width * height },
    )
      .map((tiles) => layoutOf({ width, height, tiles }, wraps))
  );

const edgesOf = (outline) => outline.map((point, index) => [outline.at(index - 1), point]);
const areaOf = (outline) =>
  edgesOf(outline).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0) / 2;

function isInside(outlines, x, y) {
  const crossings = outlines.flatMap(edgesOf).filter(([a, b]) =>
    a.y > y !== b.y > y && x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)
  );
  return crossings.length % 2 === 1;
}

Deno.test("outlines enclose the centre of every wall tile and of no other", async () => {
  await fc.assert(
    fc.property(layouts, (layout) => {
      const outlines = traceWalls(layout, 3).flat();
      for (let y = -1; y <= layout.grid.height; y++) {
        for (let x = -1; x <= layout.grid.width; x++) {
          assert.equal(isInside(outlines, x, y), layout.isWall(x, y), `tile ${x},${y}`);
        }
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

Deno.test("outlines keep clear of the corridors", async () => {
  await fc.assert(
    fc.property(layouts, fc.constantFrom(1, 3), (layout, steps) => {
      for (const point of traceWalls(layout, steps).flat(2)) {
        for (const x of [Math.floor(point.x), Math.ceil(point.x)]) {
          for (const y of [Math.floor(point.y), Math.ceil(point.y)]) {
            if (!layout.isWall(x, y)) {
              assert(Math.hypot(point.x - x, point.y - y) > 0.499 + WALL_INSET);
            }
          }
        }
      }
    }),
    { seed: 2, numRuns: 150 },
  );
});

Deno.test("wall tops face up and cover their outlines exactly, holes left open", async () => {
  await fc.assert(
    fc.property(layouts, fc.constantFrom(1, 2, 3, 4, 6), (layout, steps) => {
      // The deepest that any place sets its tops in.
      const inset = steps === 1 ? 0.09 : 0.17;
      const shapes = traceWalls(layout, steps);
      const { index, attributes } = sweep(shapes, [{
        inset,
        height: 1,
        tilt: 0,
        colour: new Color(),
        glow: 0,
        lumps: 0,
        shading: 0,
      }], true);
      let covered = 0;
      for (let face = 0; face < index.count; face += 3) {
        const triangle = new Triangle().setFromAttributeAndIndices(
          attributes.position,
          ...index.array.slice(face, face + 3),
        );
        assert(triangle.getArea() < 1e-5 || triangle.getNormal(new Vector3()).y > 0);
        covered += triangle.getArea();
      }
      const expected = shapes.flat()
        .map((outline) =>
          areaOf(outline.map(({ x, y, nx, ny }) => ({ x: x - nx * inset, y: y - ny * inset })))
        )
        .reduce((a, b) => a + b, 0);
      assert(Math.abs(covered - expected) < 1e-3, `${covered} for ${expected}`);
    }),
    { seed: 3, numRuns: 300 },
  );
});

Deno.test("walls that touch at a corner are apart, and a ring has a hole", () => {
  const outlinesPerShape = (...rows) => {
    const grid = gridOf(...rows);
    return traceWalls(layoutOf(grid, false, undefined, () => false), 2).map((shape) =>
      shape.length
    );
  };
  assert.deepEqual(outlinesPerShape("#.", ".#"), [1, 1]);
  assert.deepEqual(outlinesPerShape("###", "#.#", "###"), [2]);
});

Deno.test("an open edge is a tunnel where it wraps, and is walled off where it does not", () => {
  const grid = gridOf("#.#", "...", "###");
  const wrapping = layoutOf(grid, true);
  assert.deepEqual(wrapping.mouths.map(({ x, y }) => [x, y]), [[0, 1], [2, 1]]);
  assert.deepEqual([wrapping.isWall(-1, 1), wrapping.isWall(1, -1)], [false, true]);
  const closed = layoutOf(grid, false);
  assert.deepEqual([closed.mouths, closed.isWall(-1, 1), closed.isWall(3, 1)], [[], true, true]);
});

Deno.test("floor beyond the outermost walls is outside, and a walled-in yard is not", () => {
  const grid = gridOf("..###", "###.#", "#.###", "###..");
  const { outside } = layoutOf(grid, false, undefined, (tile) => tile === 11);
  assert.deepEqual([...outside].sort((a, b) => a - b), [0, 1, 18, 19]);
});
