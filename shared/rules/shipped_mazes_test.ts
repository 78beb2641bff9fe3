import assert from "node:assert/strict";
import type { RuleSet } from "../game/game.ts";
import { moveTo } from "../game/motion.ts";
import { createGame } from "../game/round.ts";
import { step } from "../game/step.ts";
import { seconds } from "../game/units.ts";
import { boardOf } from "../maze/board.ts";
import { DIRECTION_NAMES, DIRECTIONS } from "../maze/direction.ts";
import { NO_TILE, tilePoint } from "../maze/maze.ts";
import { printMaze } from "../maze/print.ts";
import { readMaze } from "../maze/read.ts";
import { deadEnds, wideSpots } from "../testing/maze_shape.ts";
import { shippedMaze, shippedMazes } from "../testing/mazes.ts";
import { RULE_SETS } from "./index.ts";
import { problemsUnder } from "./maze_check.ts";

/** Well into the last phase, in which ghosts that have not found him repeat themselves. */
const PATIENCE_TICKS = seconds(300);

/** Each tile and facing at a wall where Pac-Man, put there at the start, is never caught. */
function restingPlaces(rules: RuleSet): string[] {
  const maze = shippedMaze(rules.defaultMaze);
  const { paths, reachableTiles } = boardOf(maze, rules.wraps);
  return reachableTiles.flatMap((tile) =>
    DIRECTIONS.filter((facing) => paths.neighbour(tile, facing) === NO_TILE).flatMap((facing) => {
      const game = createGame({ rules, maze, seed: tile, lives: 1 });
      const { state } = game;
      const point = tilePoint(maze, tile);
      moveTo(state.pacman, point);
      state.pacman.dir = state.pacman.wanted = facing;
      while (state.lives > 0 && state.tick < PATIENCE_TICKS) step(game, []);
      return state.lives > 0 ? [`${point.x},${point.y} facing ${DIRECTION_NAMES[facing]}`] : [];
    })
  );
}

for (const rules of RULE_SETS) {
  Deno.test(`${rules.name} can play its default maze, and Pac-Man can rest nowhere in it`, () => {
    assert.deepEqual(problemsUnder(rules, shippedMaze(rules.defaultMaze)), []);
    assert.deepEqual(restingPlaces(rules), []);
  });
}

for (const { file, maze } of shippedMazes()) {
  Deno.test(`${file} has narrow corridors, no dead end, and needs no tunnel`, () => {
    assert.deepEqual(readMaze(printMaze(maze)), { ok: true, maze, warnings: [] });
    assert.deepEqual([...deadEnds(maze), ...wideSpots(maze)], []);
    for (const rules of RULE_SETS.filter(({ mazeSides }) => !mazeSides)) {
      assert.deepEqual(problemsUnder(rules, maze), []);
    }
  });
}

Deno.test("classic.maze is 28×31 with 240 pellets and 4 energizers", () => {
  const { width, height, tiles } = shippedMaze("classic.maze");
  const count = (kind: string) => tiles.filter((tile) => tile === kind).length;
  assert.deepEqual([width, height, count("pellet"), count("energizer")], [28, 31, 240, 4]);
});

Deno.test("pursuit.csv is 23×23 with a closed pen", () => {
  const maze = shippedMaze("pursuit.csv");
  assert.deepEqual([maze.width, maze.height], [23, 23]);
  assert.ok(boardOf(maze, false).ghostPlaces.every(({ den, wayOut }) => den && !wayOut.length));
});

Deno.test("orchard.maze has a pen for six, with a door", () => {
  const { ghostPlaces } = boardOf(shippedMaze("orchard.maze"), true);
  assert.equal(new Set(ghostPlaces.map(({ den }) => JSON.stringify(den))).size, 6);
  assert.ok(ghostPlaces.every(({ wayOut }) => wayOut.length > 0));
});
