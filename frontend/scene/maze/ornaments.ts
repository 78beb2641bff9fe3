import type { BufferGeometry } from "three";
import { type Point, tilePoint } from "../../../shared/maze/maze.ts";
import { noise, TURN } from "../easing.ts";
import type { Place } from "../places/place.ts";
import { seedlingAt, SIGHT_SLOPES } from "../scenery/landscape.ts";
import { Planter } from "../scenery/planter.ts";
import type { Layout } from "./layout.ts";

/** The share of the spots with room for one that get one. A large maze has a lower one. */
const DENSITY = 0.3;
const FULL_DENSITY_TILES = 900;
/** Outside the walls, a plant may stand on every other tile. It looks this far for a wall. */
const OUTSIDE_REACH = 4;

/** What grows on the walls that are wide enough to hold it clear of the corridors. */
export function ornaments(layout: Layout, place: Place, isRich: boolean): BufferGeometry {
  const { grid, isWall } = layout;
  const density = DENSITY * (isRich ? 1 : 0.4) *
    Math.min(1, FULL_DENSITY_TILES / grid.tiles.length);
  const level = place.walls.section(isRich).at(-1)!.height;
  const planter = new Planter();
  for (const tile of grid.tiles.keys()) {
    const { x, y } = tilePoint(grid, tile);
    const hasRoom = isWall(x, y) && isWall(x + 1, y) && isWall(x, y + 1) && isWall(x + 1, y + 1);
    if (!hasRoom || noise(tile) > density) continue;
    const shape = place.ornaments[Math.floor(noise(tile + 0.3) * place.ornaments.length)];
    planter.add(shape, { x: x + 0.5, y: y + 0.5, level, turn: noise(tile + 0.6) * TURN });
  }
  plantOutside(planter, layout, place, isRich);
  return planter.geometry();
}

/** The landscape runs up to the outermost walls, so that no bare floor passes for a way. */
function plantOutside(planter: Planter, layout: Layout, place: Place, isRich: boolean): void {
  for (const tile of layout.outside) {
    const { x, y } = tilePoint(layout.grid, tile);
    if (y % 2 || (x + y / 2) % 2) continue;
    const chance = (salt: number) => noise(tile * 1.37 + salt);
    if (!isRich && chance(0) < 0.45) continue;
    const at = { x: x + chance(1) - 0.5, y: y + chance(2) - 0.5 };
    const spot = { ...at, away: roomAt(layout, at), aside: 0 };
    const seedling = seedlingAt(place, spot, SIGHT_SLOPES.fromSouth, isRich, chance);
    if (seedling) planter.add(seedling.shape, { ...seedling, ...at });
  }
}

/** How far a point is from the nearest wall, up to `OUTSIDE_REACH`. */
function roomAt({ isWall }: Layout, { x, y }: Point): number {
  let room = OUTSIDE_REACH;
  for (let row = Math.ceil(y - OUTSIDE_REACH); row < y + OUTSIDE_REACH; row++) {
    for (let column = Math.ceil(x - OUTSIDE_REACH); column < x + OUTSIDE_REACH; column++) {
      if (isWall(column, row)) room = Math.min(room, Math.hypot(column - x, row - y));
    }
  }
  return room;
}
