import assert from "node:assert/strict";
import { Camera, Mesh, Raycaster, Vector2, Vector3 } from "three";
import { shippedMaze } from "../../../shared/dev/testing/mazes.ts";
import { PLACES } from "../../../shared/game/game.ts";
import { createGame } from "../../../shared/game/round.ts";
import { tilePoint } from "../../../shared/maze/maze.ts";
import { garden } from "../../../shared/rules/garden.ts";
import { Chase } from "../camera/chase.ts";
import { overviewPose } from "../camera/overview.ts";
import { applyPose } from "../camera/pose.ts";
import { finish } from "../job.ts";
import { layoutOf } from "../maze/layout.ts";
import { ornaments } from "../maze/ornaments.ts";
import { PELLET_HEIGHT } from "../maze/pellets.ts";
import { wallGeometries } from "../maze/walls.ts";
import { landscape } from "../scenery/landscape.ts";
import { PLACE_NAMED } from "./index.ts";

const WIDE = { width: 1280, height: 720, top: 60, right: 0, bottom: 0, left: 0 };
const TALL = { ...WIDE, width: 360, height: 780 };
const pocket = shippedMaze("pocket.maze");
/** Its outer wall winds, and plants grow in the bays. */
const shaped = shippedMaze("journey/01.maze");

const boardOf = (maze) => createGame({ rules: garden, maze, seed: 1, lives: 3, players: 1 }).board;

function cameraAt(pose, viewport) {
  const camera = new Camera();
  applyPose(camera, pose, viewport);
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  return camera;
}

/** From the camera's near plane, through a point given from -1 to 1 across the canvas. */
function rayThrough(camera, { x, y }) {
  const [near, far] = [-1, 0].map((depth) => new Vector3(x, y, depth).unproject(camera));
  return new Raycaster(near, far.sub(near).normalize());
}

function isHidden(point, camera, meshes) {
  const caster = rayThrough(camera, point.clone().project(camera));
  caster.far = caster.ray.origin.distanceTo(point);
  return caster.intersectObjects(meshes).length > 0;
}

for (const name of PLACES) {
  const place = PLACE_NAMED[name];

  Deno.test(`${name}: from above, nothing hides the lower half of a pellet on any open tile`, () => {
    for (const [maze, isRich] of [pocket, shaped].flatMap((one) => [[one, false], [one, true]])) {
      const camera = cameraAt(overviewPose(maze, { ...WIDE, width: 4000 }), WIDE);
      const layout = layoutOf(maze, true, undefined, boardOf(maze).isReachable);
      const meshes = [...wallGeometries(layout, place, isRich), ornaments(layout, place, isRich)]
        .map((geometry) => new Mesh(geometry));
      const hidden = [...maze.tiles.keys()]
        .filter((tile) => ["pellet", "floor", "energizer"].includes(maze.tiles[tile]))
        .filter((tile) => !layout.outside.has(tile))
        .map((tile) => tilePoint(maze, tile))
        .filter(({ x, y }) => isHidden(new Vector3(x, PELLET_HEIGHT - 0.18, y), camera, meshes));
      assert.deepEqual(hidden, []);
    }
  });

  Deno.test(`${name}: the landscape is all round the maze, and never in front of it`, () => {
    const maze = pocket;
    const clearing = { ...maze, margin: layoutOf(maze, true).margin };
    const land = [new Mesh(finish(landscape(clearing, place, true)))];
    const [right, bottom] = [maze.width - 1, maze.height - 1];
    const edge = [0, 0.2, 0.4, 0.6, 0.8, 1].flatMap((share) => [
      { x: share * right, y: 0, dir: 0 },
      { x: 0, y: share * bottom, dir: 1 },
      { x: share * right, y: bottom, dir: 2 },
      { x: right, y: share * bottom, dir: 3 },
    ]);
    const behind = (player, turns, viewport) => {
      const chase = new Chase();
      chase.follow(maze, player, (player.dir + turns) * Math.PI / 2, 0);
      return cameraAt(chase.pose(viewport, false), viewport);
    };
    const above = cameraAt(overviewPose(maze, { ...WIDE, width: 4000 }), WIDE);
    for (const player of edge) {
      const feet = new Vector3(player.x, 0, player.y);
      for (const camera of [above, behind(player, 2, WIDE), behind(player, 2, TALL)]) {
        assert.equal(isHidden(feet, camera, land), false, JSON.stringify(player));
      }
      const outwards = behind(player, 0, TALL);
      assert.ok(rayThrough(outwards, new Vector2(1, 1)).intersectObjects(land).length > 0);
    }
  });
}
