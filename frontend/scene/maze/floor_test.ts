import assert from "node:assert/strict";
import { Mesh, Raycaster, Vector3 } from "three";
import { tilePoint } from "../../../shared/maze/maze.ts";
import { garden } from "../../../shared/rules/garden.ts";
import { gameOn } from "../../dev/testing/views.ts";
import { pond } from "../places/pond.ts";
import { Lighting } from "../shading.ts";
import { createFloor } from "./floor.ts";
import { layoutOf } from "./layout.ts";

Deno.test("the floor lies under every way and tunnel, and nowhere outside the walls", () => {
  const { maze, isReachable } = gameOn("journey/03.maze", garden).board;
  const layout = layoutOf(maze, true, maze.garden, isReachable);
  const floor = new Mesh(createFloor(layout, pond, {}, new Lighting()).geometry);
  const isPaved = ({ x, y }) =>
    new Raycaster(new Vector3(x, 1, y), new Vector3(0, -1, 0)).intersectObject(floor).length > 0;
  const cornersOf = (tile) => {
    const { x, y } = tilePoint(maze, tile);
    return [-0.5, 0.5].flatMap((dx) => [-0.5, 0.5].map((dy) => ({ x: x + dx, y: y + dy })));
  };
  assert.ok(layout.outside.size > 0 && layout.mouths.length > 0);
  const ways = [...maze.tiles.keys()].filter(isReachable);
  assert.deepEqual(ways.flatMap(cornersOf).filter((point) => !isPaved(point)), []);
  assert.deepEqual([...layout.outside].map((tile) => tilePoint(maze, tile)).filter(isPaved), []);
});
