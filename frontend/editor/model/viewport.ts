import type { Point } from "../../../shared/maze/maze.ts";
import type { Size } from "./size.ts";

/** How a grid lies in its frame on the screen. Points and the frame are in pixels. */
export interface Viewport {
  frame: Size;
  grid: Size;
  tilePx: number;
  /** The grid's top left corner. */
  origin: Point;
}

const MAX_TILE_PX = 64;
/** Room around the grid for the cursor's outline. */
const MARGIN_PX = 4;

export function fit(frame: Size, grid: Size): Viewport {
  return bounded({ frame, grid, tilePx: 0, origin: { x: 0, y: 0 } });
}

export function canZoom(view: Viewport, factor: number): boolean {
  return boundedTilePx(view, view.tilePx * factor) !== view.tilePx;
}

/** What is under `pivot` stays there, as far as the grid's edges allow. */
export function zoom(view: Viewport, factor: number, pivot: Point): Viewport {
  const tilePx = boundedTilePx(view, view.tilePx * factor);
  const scaled = (axis: keyof Point) =>
    pivot[axis] + (view.origin[axis] - pivot[axis]) * tilePx / view.tilePx;
  return bounded({ ...view, tilePx, origin: { x: scaled("x"), y: scaled("y") } });
}

export function pan(view: Viewport, by: Point): Viewport {
  return bounded({ ...view, origin: { x: view.origin.x + by.x, y: view.origin.y + by.y } });
}

/** Pans no further than it takes to show the tile and its neighbours. */
export function reveal(view: Viewport, tile: Point): Viewport {
  const { x, y } = centreOf(view, tile);
  const room = view.tilePx * 2;
  const shift = (at: number, length: number) => clamp(at, room, length - room) - at;
  return pan(view, { x: shift(x, view.frame.width), y: shift(y, view.frame.height) });
}

/** It may be off the grid. */
export function tileUnder({ origin, tilePx }: Viewport, { x, y }: Point): Point {
  return { x: Math.floor((x - origin.x) / tilePx), y: Math.floor((y - origin.y) / tilePx) };
}

export function centreOf({ origin, tilePx }: Viewport, { x, y }: Point): Point {
  return { x: origin.x + (x + 0.5) * tilePx, y: origin.y + (y + 0.5) * tilePx };
}

function boundedTilePx({ frame, grid }: Viewport, tilePx: number): number {
  const fitting = (side: keyof Size) => (frame[side] - 2 * MARGIN_PX) / grid[side];
  return clamp(tilePx, Math.max(1, Math.min(fitting("width"), fitting("height"))), MAX_TILE_PX);
}

/** A side that fits is centred, and a longer one always fills the frame. */
function bounded(view: Viewport): Viewport {
  const tilePx = boundedTilePx(view, view.tilePx);
  const along = (axis: keyof Point, side: keyof Size) => {
    const spare = view.frame[side] - view.grid[side] * tilePx;
    return spare >= 2 * MARGIN_PX
      ? spare / 2
      : clamp(view.origin[axis], spare - MARGIN_PX, MARGIN_PX);
  };
  return { ...view, tilePx, origin: { x: along("x", "width"), y: along("y", "height") } };
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
