import assert from "node:assert/strict";
import { Box3, Triangle } from "three";
import { classic } from "../../../shared/rules/classic.ts";
import { gameOn, viewOf } from "../../dev/testing/views.ts";
import { Rig } from "../camera/rig.ts";
import { pond } from "../places/pond.ts";
import { Lighting } from "../shading.ts";
import { layoutOf } from "./layout.ts";
import { Patches } from "./patches.ts";
import { createWalls } from "./walls.ts";

function facesDrawn({ index, drawRange }) {
  const length = Math.min(index.count, drawRange.count) / 3;
  return Array.from({ length }, (_, face) => [...index.array.slice(face * 3, face * 3 + 3)]);
}

Deno.test("the chase camera is given every wall face that it can see, and few others", () => {
  const game = gameOn("classic.maze", classic);
  const lighting = new Lighting();
  const layout = layoutOf(game.board.maze, true);
  const [{ geometry }] = createWalls(layout, pond, null, lighting);
  const faces = facesDrawn(geometry);
  const patches = new Patches(geometry);
  const rig = new Rig();
  Object.assign(rig.viewport, { width: 1280, height: 720 });
  const drawnFrom = (camera, player) => {
    rig.follow({ ...viewOf(game), players: [player] }, { camera, reducedMotion: true }, 0);
    patches.showWithin(rig.panes[0].frustum);
    return new Set(facesDrawn(geometry).map(String));
  };
  const isInView = (face) => {
    const { a, b, c } = new Triangle()
      .setFromAttributeAndIndices(geometry.attributes.position, ...face);
    return rig.panes[0].frustum.intersectsBox(new Box3().setFromPoints([a, b, c]));
  };

  for (const [dir, x, y] of [[0, 13, 29], [1, 26, 14], [2, 1, 1], [3, 13, 15], [0, 1, 1]]) {
    const drawn = drawnFrom("chase", { x, y, dir });
    const seen = faces.filter(isInView);
    assert.ok(seen.length > 0);
    assert.deepEqual(seen.filter((face) => !drawn.has(String(face))), []);
    assert.ok(drawn.size < seen.length + faces.length / 6, `${drawn.size} for ${seen.length}`);
  }
  const overview = drawnFrom("orthographic", { x: 1, y: 1, dir: 0 });
  assert.deepEqual(faces.filter((face) => isInView(face) && !overview.has(String(face))), []);
});
