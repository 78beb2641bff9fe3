import { doorRoutes } from "./door.ts";
import {
  MAX_GHOSTS,
  type Maze,
  nearestTile,
  type Point,
  squaredDistance,
  tileIndex,
  tilePoint,
} from "./maze.ts";
import { Paths } from "./paths.ts";

/** Where one ghost starts, waits and comes into play. */
export interface GhostPlace {
  start: Point;
  startsInPen: boolean;
  /** Its place in the pen. With no pen it is null, and the ghost waits off the board. */
  den: Point | null;
  /** From the den through the door to the release point. Empty when there is no door to use. */
  wayOut: readonly Point[];
  release: Point;
}

export interface Floor {
  maze: Maze;
  reachableTiles: readonly number[];
  isReachable: (tile: number) => boolean;
  penTiles: readonly number[];
}

/** The marked pen floor, and every room around a ghost's start that Wick cannot reach. */
export function findPen(maze: Maze, isReachable: (tile: number) => boolean): number[] {
  const isShutIn = (tile: number) =>
    maze.tiles[tile] !== "wall" && maze.tiles[tile] !== "door" && !isReachable(tile);
  const rooms = new Paths(maze, isShutIn, false).rooms();
  const starts = maze.ghostMarks.map((mark) => tileIndex(maze, mark)).filter(isShutIn);
  const haunted = new Set(starts.map((tile) => rooms[tile]));
  return [...maze.tiles.keys()].filter((tile) =>
    maze.tiles[tile] === "pen" || haunted.has(rooms[tile])
  );
}

export function placeGhosts(floor: Floor): GhostPlace[] {
  const { maze, penTiles } = floor;
  const starts = assignMarks(maze);
  const isInPen = (point: Point) => !floor.isReachable(tileIndex(maze, point));
  if (starts.length === 0 || penTiles.length === 0) {
    return starts.map((start) => (
      { start, startsInPen: false, den: null, wayOut: [], release: start }
    ));
  }
  const doorlessRelease = isInPen(starts[0]) ? releaseNearPen(floor) : starts[0];
  const routeFrom = doorRoutes(floor);
  const taken = starts.filter(isInPen);
  return starts.map((start) => {
    const startsInPen = isInPen(start);
    const den = startsInPen ? start : freeDen(floor, taken);
    taken.push(den);
    const wayOut = routeFrom(den);
    return { start, startsInPen, den, wayOut, release: wayOut.at(-1) ?? doorlessRelease };
  });
}

/** A ghost takes the mark with its number, else the next unnumbered one, else shares one. */
function assignMarks({ ghostMarks }: Maze): Point[] {
  const spare = ghostMarks.filter((mark) => mark.number === null);
  const own = Array.from(
    { length: MAX_GHOSTS },
    (_, index) => ghostMarks.find((mark) => mark.number === index + 1) ?? spare.shift(),
  );
  const used = own.filter((mark) => mark !== undefined);
  if (used.length === 0) return [];
  return own.map((mark, index) => mark ?? used[index % used.length]).map(({ x, y }) => ({ x, y }));
}

function penCentre({ maze, penTiles }: Floor): Point {
  const points = penTiles.map((tile) => tilePoint(maze, tile));
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: middle(points.map(({ x }) => x)), y: middle(points.map(({ y }) => y)) };
}

function freeDen(floor: Floor, taken: readonly Point[]): Point {
  const { maze, penTiles } = floor;
  const free = penTiles.filter((tile) =>
    taken.every((den) => squaredDistance(den, tilePoint(maze, tile)) >= 1)
  );
  return tilePoint(maze, nearestTile(maze, free.length > 0 ? free : penTiles, penCentre(floor)));
}

function releaseNearPen(floor: Floor): Point {
  const { maze, reachableTiles, penTiles } = floor;
  const penTop = tilePoint(maze, penTiles[0]).y;
  const above = reachableTiles.filter((tile) => tilePoint(maze, tile).y < penTop);
  const candidates = above.length > 0 ? above : reachableTiles;
  return tilePoint(maze, nearestTile(maze, candidates, penCentre(floor)));
}
