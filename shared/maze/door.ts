import {
  type Direction,
  DIRECTIONS,
  DOWN,
  DX,
  DY,
  isHorizontal,
  LEFT,
  RIGHT,
  UP,
} from "./direction.ts";
import { type Maze, NO_TILE, type Point, tileIndex, tilePoint } from "./maze.ts";
import { Paths, UNREACHABLE } from "./paths.ts";

interface Enclosure {
  maze: Maze;
  isReachable: (tile: number) => boolean;
  penTiles: readonly number[];
}

/** Sideways first, so that a ghost lines up under the door before it rises. */
const PREFERRED: readonly Direction[] = [LEFT, RIGHT, UP, DOWN];

/**
 * Gives the walk from a point in the pen to just outside the nearest door, or no points when no
 * door serves it. It goes by half tiles, to pass through the middle of a door two tiles wide.
 */
export function doorRoutes(enclosure: Enclosure): (den: Point) => Point[] {
  const { maze, penTiles } = enclosure;
  const exits = findExits(enclosure);
  if (exits.length === 0) return () => [];

  const tilesUnder = ({ x, y }: Point) =>
    [x, x + 0.5].flatMap((x) => [y, y + 0.5].map((y) => tileIndex(maze, { x, y })));
  const passable = new Set([...penTiles, ...exits.flatMap(tilesUnder)]);
  const isPassable = (tile: number) => passable.has(tile) || maze.tiles[tile] === "door";
  const halves = { width: maze.width * 2 - 1, height: maze.height * 2 - 1 };
  const toHalf = ({ x, y }: Point) => y * 2 * halves.width + x * 2;
  const toPoint = (half: number) => (
    { x: half % halves.width / 2, y: Math.floor(half / halves.width) / 2 }
  );
  const paths = new Paths(halves, (half) => tilesUnder(toPoint(half)).every(isPassable), false);

  return (den) => {
    const fromDen = paths.distancesFrom(toHalf(den));
    const exit = exits.map(toHalf).reduce((a, b) => fromDen[b] < fromDen[a] ? b : a);
    if (fromDen[exit] === UNREACHABLE) return [];
    const toExit = paths.distancesFrom(exit);
    const route = [toHalf(den)];
    for (let here = route[0]; here !== exit; route.push(here)) {
      here = PREFERRED.map((direction) => paths.neighbour(here, direction))
        .find((next) => next !== NO_TILE && toExit[next] < toExit[here])!;
    }
    return route.map(toPoint);
  };
}

/** The point outside the middle of each stretch of door. */
function findExits({ maze, isReachable }: Enclosure): Point[] {
  const isOnGrid = (x: number, y: number) => x >= 0 && y >= 0 && x < maze.width && y < maze.height;
  const opensTo = (x: number, y: number, out: Direction) =>
    isOnGrid(x, y) && maze.tiles[tileIndex(maze, { x, y })] === "door" &&
    isOnGrid(x + DX[out], y + DY[out]) &&
    isReachable(tileIndex(maze, { x: x + DX[out], y: y + DY[out] }));

  const exits: Point[] = [];
  for (const tile of maze.tiles.keys()) {
    const { x, y } = tilePoint(maze, tile);
    for (const out of DIRECTIONS) {
      const along = isHorizontal(out) ? DOWN : RIGHT;
      const opensAt = (n: number) => opensTo(x + DX[along] * n, y + DY[along] * n, out);
      if (!opensAt(0) || opensAt(-1)) continue;
      let last = 0;
      while (opensAt(last + 1)) last++;
      exits.push({ x: x + DX[out] + DX[along] * last / 2, y: y + DY[out] + DY[along] * last / 2 });
    }
  }
  return exits;
}
