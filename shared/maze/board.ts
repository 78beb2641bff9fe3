import { type Maze, nearestTile, type Point, tileIndex, tilePoint } from "./maze.ts";
import { isWalkable, Paths, UNREACHABLE } from "./paths.ts";
import { findPen, type GhostPlace, placeGhosts } from "./pen.ts";

export const CORNERS = ["topLeft", "topRight", "bottomRight", "bottomLeft"] as const;
export type Corner = typeof CORNERS[number];

/** A maze with all that follows from it, once it is known whether its edges wrap. */
export interface Board {
  maze: Maze;
  wraps: boolean;
  paths: Paths;
  /** The tiles Wick can reach, in reading order. */
  reachableTiles: readonly number[];
  isReachable: (tile: number) => boolean;
  /** The pen's floor, marked or not. Empty when there is no pen. */
  penTiles: readonly number[];
  /** One for each ghost that could play; empty when the maze has no ghost mark. */
  ghostPlaces: readonly GhostPlace[];
  /** The reachable tile nearest each corner. */
  homes: Readonly<Record<Corner, Point>>;
}

const boards = new WeakMap<Maze, Board[]>();

/** Boards are shared, so a thousand games on one maze hold its tables once. */
export function boardOf(maze: Maze, wraps: boolean): Board {
  const known = boards.get(maze) ?? [];
  boards.set(maze, known);
  return known[Number(wraps)] ??= createBoard(maze, wraps);
}

function createBoard(maze: Maze, wraps: boolean): Board {
  const paths = new Paths(maze, (tile) => isWalkable(maze.tiles[tile]), wraps);
  const fromStart = paths.distancesFrom(tileIndex(maze, maze.start));
  const isReachable = (tile: number) => fromStart[tile] !== UNREACHABLE;
  const reachableTiles = [...maze.tiles.keys()].filter(isReachable);
  const penTiles = findPen(maze, isReachable);
  const home = (x: number, y: number) =>
    tilePoint(maze, nearestTile(maze, reachableTiles, { x, y }));
  const right = maze.width - 1;
  const bottom = maze.height - 1;
  return {
    maze,
    wraps,
    paths,
    reachableTiles,
    isReachable,
    penTiles,
    ghostPlaces: placeGhosts({ maze, reachableTiles, isReachable, penTiles }),
    homes: {
      topLeft: home(0, 0),
      topRight: home(right, 0),
      bottomRight: home(right, bottom),
      bottomLeft: home(0, bottom),
    },
  };
}
