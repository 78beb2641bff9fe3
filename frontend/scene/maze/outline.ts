import {
  type Direction,
  DIRECTIONS,
  DX,
  DY,
  leftOf,
  rightOf,
} from "../../../shared/maze/direction.ts";
import { type Point, squaredDistance } from "../../../shared/maze/maze.ts";
import { mix, noise } from "../easing.ts";
import type { Layout } from "./layout.ts";

/** How far a wall stands back from its tile's edge. */
export const WALL_INSET = 0.26;
const OUTER_RADIUS = 0.55;
const INNER_RADIUS = 0.3;

/** A point of an outline, with the unit normal that points away from the wall. */
interface OutlinePoint extends Point {
  nx: number;
  ny: number;
  /** About 1 between two lumps of a rough wall, and about 0 on one. */
  dent?: number;
}

export type Outline = OutlinePoint[];

/** One connected wall: its outer outline, and then those of its holes. */
export type WallShape = Outline[];

/** A corner of the tile grid, where an outline that has the wall on its right turns. */
interface Corner extends Point {
  from: Direction;
  to: Direction;
}

type Walls = Pick<Layout, "grid" | "isWall">;

/** Walls that touch only at a corner are separate shapes. The widest corners get `steps` segments. */
export function traceWalls({ grid, isWall }: Walls, steps: number): WallShape[] {
  const key = (x: number, y: number) => (y + 1) * (grid.width + 2) + x + 1;
  const seenTiles = new Set<number>();
  const seenEdges = new Set<number>();

  function traceLoop(x: number, y: number, side: Direction): Corner[] {
    const corners: Corner[] = [];
    while (!seenEdges.has(key(x, y) * 4 + side)) {
      seenEdges.add(key(x, y) * 4 + side);
      const from = rightOf(side);
      const [aheadX, aheadY] = [x + DX[from], y + DY[from]];
      const corner = { x: x + (DX[from] + DX[side]) / 2, y: y + (DY[from] + DY[side]) / 2, from };
      if (!isWall(aheadX, aheadY)) {
        corners.push({ ...corner, to: rightOf(from) });
        side = from;
      } else if (isWall(aheadX + DX[side], aheadY + DY[side])) {
        corners.push({ ...corner, to: side });
        [x, y, side] = [aheadX + DX[side], aheadY + DY[side], leftOf(side)];
      } else {
        [x, y] = [aheadX, aheadY];
      }
    }
    return corners;
  }

  /** From a shape's first tile in reading order, whose top edge is on the outer outline. */
  function traceShape(first: Point): WallShape {
    const shape: WallShape = [];
    const tiles = [first];
    seenTiles.add(key(first.x, first.y));
    for (const { x, y } of tiles) {
      for (const side of DIRECTIONS) {
        const next = { x: x + DX[side], y: y + DY[side] };
        if (!isWall(next.x, next.y)) {
          const corners = traceLoop(x, y, side);
          if (corners.length > 0) shape.push(roundCorners(corners, steps));
        } else if (!seenTiles.has(key(next.x, next.y))) {
          seenTiles.add(key(next.x, next.y));
          tiles.push(next);
        }
      }
    }
    return shape;
  }

  const shapes: WallShape[] = [];
  for (let y = -1; y <= grid.height; y++) {
    for (let x = -1; x <= grid.width; x++) {
      if (isWall(x, y) && !seenTiles.has(key(x, y))) shapes.push(traceShape({ x, y }));
    }
  }
  return shapes;
}

/** Moves a loop of corners back from the corridor, and makes each an arc as wide as its edges allow. */
function roundCorners(corners: Corner[], steps: number): Outline {
  const points = corners.map(({ x, y, from, to }) => ({
    x: x + (DX[rightOf(from)] + DX[rightOf(to)]) * WALL_INSET,
    y: y + (DY[rightOf(from)] + DY[rightOf(to)]) * WALL_INSET,
  }));
  const arcs = corners.flatMap(({ from, to }, index) => {
    const { x, y } = points[index];
    const edges = [points.at(index - 1)!, points[(index + 1) % points.length]]
      .map((other) => Math.abs(other.x - x) + Math.abs(other.y - y));
    const isOuter = to === rightOf(from);
    // A corner that is cut with one face would lose too much at the full radius.
    const share = steps === 1 ? 0.62 : 1;
    const radius = share * Math.min(isOuter ? OUTER_RADIUS : INNER_RADIUS, Math.min(...edges) / 2);
    const centreX = x + (DX[to] - DX[from]) * radius;
    const centreY = y + (DY[to] - DY[from]) * radius;
    const reach = isOuter ? radius : -radius;
    const segments = Math.max(Math.min(2, steps), Math.ceil(steps * radius / OUTER_RADIUS));
    return Array.from({ length: segments + 1 }, (_, segment) => {
      const angle = segment / segments * Math.PI / 2;
      const nx = DX[leftOf(from)] * Math.cos(angle) + DX[leftOf(to)] * Math.sin(angle);
      const ny = DY[leftOf(from)] * Math.cos(angle) + DY[leftOf(to)] * Math.sin(angle);
      return { x: centreX + nx * reach, y: centreY + ny * reach, nx, ny };
    });
  });
  // Two arcs meet at the end of a thin wall, and need no face between them.
  return arcs.filter((point, index) => squaredDistance(point, arcs.at(index - 1)!) > 0.001);
}

/** Puts a point about every `stepTiles` along each straight stretch, and dents every other one. */
export function roughen(outline: Outline, stepTiles: number): Outline {
  return outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length];
    const steps = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / stepTiles));
    return Array.from({ length: steps }, (_, step) => {
      const chance = noise(from.x * 3.1 + from.y * 17.3 + step);
      const share = step === 0 ? 0 : (step + 0.6 * (chance - 0.5)) / steps;
      const dent = step % 2 ? 0.5 + 0.5 * chance : 0.5 * chance - 0.25;
      return { ...from, x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), dent };
    });
  });
}
