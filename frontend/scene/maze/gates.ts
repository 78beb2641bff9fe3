import { BoxGeometry, type BufferGeometry, Float32BufferAttribute, TorusGeometry } from "three";
import { DX, DY, isHorizontal } from "../../../shared/maze/direction.ts";
import { tilePoint } from "../../../shared/maze/maze.ts";
import type { Palette } from "../palette.ts";
import { colourOf } from "../shading.ts";
import type { Layout, Opening } from "./layout.ts";
import { WALL_INSET } from "./outline.ts";

/** The pen's door and the arches over tunnels, to be drawn with the walls. */
export function gateGeometries(layout: Layout, palette: Palette): BufferGeometry[] {
  const { grid, mouths } = layout;
  const doors = [...grid.tiles.keys()].filter((tile) => grid.tiles[tile] === "door");
  return [
    ...doors.flatMap((tile) => doorBars(layout, tile)),
    ...mouths.filter((mouth) => isBetweenWalls(layout, mouth)).map(arch),
  ].map((geometry) => {
    const paint = [...colourOf(palette.pellet).toArray(), 0.6];
    const paints = Array.from({ length: geometry.attributes.position.count }, () => paint).flat();
    return geometry.deleteAttribute("uv").setAttribute(
      "paint",
      new Float32BufferAttribute(paints, 4),
    );
  });
}

function doorBars({ grid, isWall }: Layout, tile: number): BufferGeometry[] {
  const { x, y } = tilePoint(grid, tile);
  const isPost = (dx: number, dy: number) =>
    Number(isWall(x + dx, y + dy) || grid.tiles[tile + dy * grid.width + dx] === "door");
  const runsDown = isPost(0, -1) + isPost(0, 1) > isPost(-1, 0) + isPost(1, 0);
  return [0.14, 0.34].map((height) =>
    new BoxGeometry(1 + 2 * WALL_INSET, 0.05, 0.06)
      .rotateY(runsDown ? Math.PI / 2 : 0).translate(x, height, y)
  );
}

/** A wide opening gets no arch; the glow on its floor marks it. */
function isBetweenWalls({ isWall }: Layout, { x, y, out }: Opening): boolean {
  return isWall(x + DY[out], y + DX[out]) && isWall(x - DY[out], y - DX[out]);
}

function arch({ x, y, out }: Opening): BufferGeometry {
  return new TorusGeometry(0.95, 0.07, 5, 12, Math.PI)
    .rotateY(isHorizontal(out) ? Math.PI / 2 : 0)
    .translate(x + DX[out] * 0.05, 0.45, y + DY[out] * 0.05);
}
