import type { Grid, Point } from "../../../shared/maze/maze.ts";
import { clamp } from "../easing.ts";
import { freeSize, type Pose, type Viewport } from "./pose.ts";

/** Room on each side for walls that are drawn outside an open edge. */
const MARGIN_TILES = 1;
/** Any flatter, and a wall would hide the pellets behind it. */
const FLATTEST = Math.sin(0.72);
const STEEPEST = Math.sin(1);

/** The tiles that the whole maze takes up, with its margin and the height of its far wall. */
export function spanOf({ width, height }: Pick<Grid, "width" | "height">): Point {
  return { x: width + 2 * MARGIN_TILES, y: height + 3.4 * MARGIN_TILES };
}

/** The whole maze, as large as fits. A wide window tilts it further and a tall one less. */
export function overviewPose(grid: Pick<Grid, "width" | "height">, viewport: Viewport): Pose {
  const free = freeSize(viewport);
  const { x: across, y: deep } = spanOf(grid);
  const squash = clamp(free.height / deep / (free.width / across), FLATTEST, STEEPEST);
  return {
    x: (grid.width - 1) / 2,
    y: (grid.height - 1) / 2,
    yaw: 0,
    pitch: Math.asin(squash),
    pixelsPerTile: Math.min(free.width / across, free.height / (deep * squash)),
    perspective: 0,
  };
}
