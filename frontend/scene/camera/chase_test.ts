import assert from "node:assert/strict";
import { Camera, Vector3 } from "three";
import { Chase } from "./chase.ts";
import { applyPose, toScreen } from "./pose.ts";

const GRID = { width: 28, height: 31 };
const VIEWPORT = { width: 1280, height: 720, top: 60, right: 0, bottom: 0, left: 100 };
const [NORTH, WEST] = [0, Math.PI / 2];

function cameraOf(chase, viewport = VIEWPORT) {
  const camera = new Camera();
  applyPose(camera, chase.pose(viewport, false), viewport);
  return camera;
}

Deno.test("the camera takes a corner the same at 30, 60 and 144 frames a second", () => {
  const [slow, ...others] = [30, 60, 144].map((rate) => {
    const chase = new Chase();
    chase.follow(GRID, { x: 20, y: 20 }, NORTH, 0);
    const leg = rate / 6;
    for (let frame = 1; frame <= leg; frame++) {
      chase.follow(GRID, { x: 20, y: 20 - frame / leg }, NORTH, 1000 / rate);
    }
    for (let frame = 1; frame <= leg; frame++) {
      chase.follow(GRID, { x: 20 - frame / leg, y: 19 }, WEST, 1000 / rate);
    }
    return chase.pose(VIEWPORT, false);
  });
  assert(slow.yaw > 0.2 && slow.yaw < WEST - 0.2, "it is caught in mid-turn");
  for (const pose of others) {
    for (const key of ["x", "y", "yaw"]) assert(Math.abs(pose[key] - slow[key]) < 1e-9, key);
  }
});

Deno.test("through a tunnel the player keeps his place on the screen", () => {
  const chase = new Chase();
  const places = Array.from({ length: 120 }, (_, frame) => {
    const player = { x: (40.5 - frame / 7) % GRID.width - 0.5, y: 14 };
    chase.follow(GRID, player, WEST, 1000 / 60);
    return { ...player, screen: toScreen(cameraOf(chase), VIEWPORT, new Vector3(player.x, 0, 14)) };
  }).slice(60);
  assert(places.at(-1).x > places[0].x, "he has wrapped");
  for (const { screen } of places) assert(screen.distanceTo(places[0].screen) < 0.01);
});

Deno.test("it cuts to a player who has jumped, and comes to rest behind one who stands", () => {
  const chase = new Chase();
  chase.follow(GRID, { x: 3, y: 3 }, NORTH, 16);
  chase.follow(GRID, { x: 13, y: 13 }, WEST, 16);
  assert.deepEqual([chase.isMoving, chase.pose(VIEWPORT, false).yaw], [false, WEST]);
  chase.follow(GRID, { x: 13, y: 12.9 }, NORTH, 16);
  assert(chase.isMoving);
  chase.follow(GRID, { x: 13, y: 12.9 }, NORTH, 1500);
  assert(!chase.isMoving);
});

Deno.test("any window shows the player and eight tiles ahead, from an eye far above the walls", () => {
  for (const [width, height] of [[1280, 720], [390, 844], [844, 390], [3440, 1000]]) {
    const viewport = { ...VIEWPORT, width, height, left: 0 };
    const chase = new Chase();
    chase.follow(GRID, { x: 10, y: 20 }, NORTH, 0);
    for (const ahead of [-2, 0, 8]) {
      const { y } = toScreen(cameraOf(chase, viewport), viewport, new Vector3(10, 0, 20 - ahead));
      assert(y > viewport.top && y < height);
    }
    const { pitch, perspective } = chase.pose(viewport, false);
    assert(Math.sin(pitch) / perspective > 5);
  }
});
