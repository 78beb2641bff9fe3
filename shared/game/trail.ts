import type { Board } from "../maze/board.ts";
import { type Direction, DIRECTIONS } from "../maze/direction.ts";
import { MAX_SIDE, NO_TILE, tileIndex } from "../maze/maze.ts";

// Scratch space, so that a search allocates nothing. The keys in play lie within 16 of each other.
const tilesByKey: number[][] = Array.from({ length: 16 }, () => []);
const visitedIn = new Float64Array(MAX_SIDE * MAX_SIDE);
let searches = 0;

/**
 * The first of `ways` out of `from` among those with the shortest walk to `target`, a tile that
 * moves too often for a table of distances. It is an A* search, in which a tile's key is four times
 * the least that a walk through it can take, plus the walk's first way, which so breaks ties.
 */
export function wayAlongTrail(
  board: Board,
  from: number,
  ways: readonly Direction[],
  target: number,
): Direction {
  const { paths } = board;
  const atLeast = lowerBound(board, target);
  const search = ++searches;
  for (const tiles of tilesByKey) while (tiles.length > 0) tiles.pop();

  let key = Infinity;
  for (const way of ways) {
    const tile = paths.neighbour(from, way);
    const first = 4 * atLeast(tile) + way;
    tilesByKey[first & 15].push(tile);
    key = Math.min(key, first);
  }
  for (;;) {
    // The newest first, which on open floor runs straight to the target.
    const tile = tilesByKey[key & 15].pop();
    if (tile === target) return (key & 3) as Direction;
    if (tile === undefined) {
      key++;
    } else if (visitedIn[tile] !== search) {
      visitedIn[tile] = search;
      const walked = key + 4 * (1 - atLeast(tile));
      for (const way of DIRECTIONS) {
        const next = paths.neighbour(tile, way);
        if (next === NO_TILE || visitedIn[next] === search) continue;
        tilesByKey[(walked + 4 * atLeast(next)) & 15].push(next);
      }
    }
  }
}

/** Two tiles are at least as far apart as their distances from a third differ, tunnels or not. */
function lowerBound({ maze, paths, homes }: Board, target: number): (tile: number) => number {
  const left = paths.distancesFrom(tileIndex(maze, homes.topLeft));
  const right = paths.distancesFrom(tileIndex(maze, homes.topRight));
  return (tile) =>
    Math.max(Math.abs(left[tile] - left[target]), Math.abs(right[tile] - right[target]));
}
