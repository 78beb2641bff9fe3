import type { Board } from "../maze/board.ts";
import { type Direction, DIRECTIONS, opposite, UP } from "../maze/direction.ts";
import { NO_TILE, type Point, squaredDistance, tileIndex, tilePoint } from "../maze/maze.ts";
import type { Aim, Game } from "./game.ts";
import { tileAt } from "./motion.ts";
import { randomBelow } from "./random.ts";
import type { Ghost } from "./state.ts";
import { wayAlongTrail } from "./trail.ts";

/** The directions in each set of them, written as four bits. In the order that breaks ties. */
const DIRECTIONS_IN: readonly (readonly Direction[])[] = Array.from(
  { length: 16 },
  (_, bits) => DIRECTIONS.filter((direction) => bits >> direction & 1),
);

export interface Steering {
  aim(game: Game, ghost: Ghost): Aim;
  mayTurnUp?(game: Game, ghost: Ghost, tile: number): boolean;
}

/** The way a ghost on a tile's centre goes on. Null if the tile has no way out at all. */
export function chooseWay(game: Game, ghost: Ghost, steering: Steering): Direction | null {
  const { maze, paths } = game.board;
  const tile = tileAt(maze, ghost);
  const back = opposite(ghost.dir);
  let open = 0;
  for (const direction of DIRECTIONS) {
    if (direction !== back && paths.neighbour(tile, direction) !== NO_TILE) open |= 1 << direction;
  }
  if (open === 0) return paths.neighbour(tile, back) === NO_TILE ? null : back;
  if (open !== 1 << UP && steering.mayTurnUp?.(game, ghost, tile) === false) open &= ~(1 << UP);

  const ways = DIRECTIONS_IN[open];
  if (ways.length === 1) return ways[0];
  const aim = steering.aim(game, ghost);
  if (aim.by === "chance") return ways[randomBelow(game.state, ways.length)];
  if (aim.by === "trail") return wayAlongTrail(game.board, tile, ways, tileIndex(maze, aim.target));
  let best = ways[0];
  let leastCost = Infinity;
  for (const way of ways) {
    const cost = costOf(game.board, paths.neighbour(tile, way), aim.by, aim.target);
    if (cost >= leastCost) continue;
    best = way;
    leastCost = cost;
  }
  return best;
}

function costOf(
  { maze, paths }: Board,
  tile: number,
  by: "line" | "path" | "flight",
  target: Point,
): number {
  if (by === "path") return paths.distancesFrom(tileIndex(maze, target))[tile];
  const distance = squaredDistance(tilePoint(maze, tile), target);
  return by === "line" ? distance : -distance;
}
