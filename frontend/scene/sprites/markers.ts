import { Vector3 } from "three";
import type { Point } from "../../../shared/maze/maze.ts";
import type { View } from "../../play/view.ts";
import { freeSize, toScreen, type Viewport } from "../camera/pose.ts";
import type { Rig } from "../camera/rig.ts";
import type { Lineup } from "../cast/cast.ts";
import { ease, mix } from "../easing.ts";
import { glyph, symbolGlyph } from "./atlas.ts";
import type { SpriteBatch } from "./batch.ts";
import type { Box } from "./minimap.ts";

const NEAR_TILES = 13;
const EDGE_PIXELS = 34;

/**
 * Where a line from the middle of the view to a point leaves the view or meets the minimap. Null
 * if the point is in plain sight.
 */
export function markerPlace(point: Point, viewport: Viewport, minimap: Box): Point | null {
  const { width, height } = freeSize(viewport);
  const [middleX, middleY] = [viewport.left + width / 2, viewport.top + height / 2];
  const [dx, dy] = [point.x - middleX, point.y - middleY];
  const toEdge = (gap: number) =>
    Math.min((width / 2 - gap) / Math.abs(dx), (height / 2 - gap) / Math.abs(dy));
  const toMinimap = (gap: number) => {
    const reach = (room: number, delta: number) =>
      room <= 0 ? 0 : delta > 0 ? room / delta : Infinity;
    return Math.max(
      reach(minimap.left - gap - middleX, dx),
      reach(minimap.top - gap - middleY, dy),
    );
  };
  if (Math.min(toEdge(0), toMinimap(0)) >= 1) return null;
  const share = Math.min(toEdge(EDGE_PIXELS), toMinimap(EDGE_PIXELS));
  return { x: middleX + dx * share, y: middleY + dy * share };
}

/** Points at the near ghosts that are out of view. A marker grows as its ghost closes in. */
export function drawMarkers(
  sprites: SpriteBatch,
  view: View,
  { ghosts }: Lineup,
  rig: Rig,
  minimap: Box,
  hasSymbols: boolean,
): void {
  for (const { index, x, y, colour, isDangerous, isFrightened } of ghosts) {
    const nearness = 1 - Math.hypot(x - view.pacman.x, y - view.pacman.y) / NEAR_TILES;
    if (nearness <= 0 || !(isDangerous || isFrightened)) continue;
    const point = toScreen(rig.camera, rig.viewport, new Vector3(x, 0.4, y));
    const place = markerPlace(point, rig.viewport, minimap);
    if (!place) continue;
    const angle = Math.atan2(place.x - point.x, place.y - point.y);
    const size = mix(20, 42, nearness);
    const opacity = ease(nearness, 0, 0.12) * ease(rig.chaseShare, 0.8, 1);
    const badge = hasSymbols ? symbolGlyph(index) : glyph("disc");
    const [backX, backY] = [Math.sin(angle) * size * 0.45, Math.cos(angle) * size * 0.45];
    sprites.add(place.x, place.y, 0, {
      glyph: glyph("glow"),
      colour,
      size: size * 2.6,
      opacity: opacity * 0.6,
      isLight: true,
    });
    sprites.add(place.x - backX, place.y - backY, 0, {
      glyph: glyph("arrow"),
      colour,
      size,
      angle,
      opacity,
    });
    sprites.add(place.x + backX, place.y + backY, 0, {
      glyph: badge,
      colour,
      size: size * 0.8,
      opacity,
    });
  }
}
