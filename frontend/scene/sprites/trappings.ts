import { DX, DY } from "../../../shared/maze/direction.ts";
import type { View } from "../../play/view.ts";
import { dyingShare, interludeShare } from "../cast/acting.ts";
import type { Lineup } from "../cast/cast.ts";
import { clamp, TURN } from "../easing.ts";
import type { Garden } from "../maze/garden.ts";
import { HERO_COLOURS } from "../palette.ts";
import { glyph, symbolGlyph } from "./atlas.ts";
import type { SpriteBatch, WorldSprites } from "./batch.ts";
import { drawSparks } from "./effects.ts";

const POOL = { glyph: glyph("glow"), isLight: true };
const RING = { glyph: glyph("ring"), isLight: true };
/** On a large maze, marks keep this size however small the tiles get. */
const LEAST_MARK_PIXELS = 15;

/** What goes with the player: his light, the turn that waits, and the marks of a start or a death. */
export function drawPlayerTrappings(
  { ground, air }: WorldSprites,
  view: View,
  { lantern }: Lineup,
  pixelsPerTile: number,
): void {
  const { status, pacman: { dir, wanted } } = view.game.state;
  const { x, y } = view.pacman;
  const mark = Math.max(0.62, LEAST_MARK_PIXELS / pixelsPerTile);
  ground.add(x, 0.01, y, {
    ...POOL,
    colour: HERO_COLOURS.lantern,
    size: 2.2,
    opacity: 0.55 * lantern,
  });
  if (wanted !== dir && (status === "playing" || status === "ready")) {
    air.add(x + DX[wanted] * (0.85 + mark), 0.6, y + DY[wanted] * (0.85 + mark), {
      glyph: glyph("arrow"),
      colour: "#fff",
      size: mark,
      angle: angleOnScreen(air, DX[wanted], DY[wanted]),
    });
  }
  if (status === "ready") {
    const closing = interludeShare(view) * 2 % 1;
    const size = 1.6 + mark * 7 * (1 - closing) ** 2;
    ground.add(x, 0.56, y, {
      ...RING,
      colour: HERO_COLOURS.shell,
      size,
      opacity: 0.8 * Math.sin(closing * Math.PI),
    });
  }
  const scattering = (dyingShare(view) - 0.64) / 0.36;
  if (scattering > 0) {
    drawSparks(air, view.pacman, HERO_COLOURS.lantern, 18, 2.2, clamp(scattering));
  }
}

function angleOnScreen({ right, up }: SpriteBatch, dx: number, dy: number): number {
  return Math.atan2(dx * up.x + dy * up.z, dx * right.x + dy * right.z) - TURN / 4;
}

export function drawGhostTrappings(
  { ground, air }: WorldSprites,
  { ghosts }: Lineup,
  hasSymbols: boolean,
  pixelsPerTile: number,
): void {
  const mark = Math.max(0.62, LEAST_MARK_PIXELS / pixelsPerTile);
  for (const { index, x, y, height, colour, size, body } of ghosts) {
    ground.add(x, 0.01, y, { ...POOL, colour, size: 1.3 + 0.8 * body, opacity: 0.6 * size });
    if (!hasSymbols) continue;
    const [dx, dy, dz] = air.up.clone().multiplyScalar(0.6 + mark / 2);
    air.add(x + dx, 0.5 + height + dy, y + dz, {
      glyph: symbolGlyph(index),
      colour: "#fff",
      size: mark * size,
    });
  }
}

export function drawPrizeTrappings(
  ground: SpriteBatch,
  garden: Garden,
  fruit: Lineup["fruit"],
  seconds: number,
): void {
  if (fruit) {
    const spread = seconds * 0.8 % 1;
    const { x, y, colour } = fruit;
    ground.add(x, 0.01, y, { ...POOL, colour, size: 2, opacity: 0.7 });
    ground.add(x, 0.56, y, {
      ...RING,
      colour,
      size: 1 + 2.4 * spread,
      opacity: 0.6 * Math.sin(spread * Math.PI),
    });
  }
  const opacity = 0.5 + 0.15 * Math.sin(seconds * 7);
  for (const { x, y } of garden.energizers.points) {
    ground.add(x, 0.01, y, { ...POOL, colour: garden.palette.pellet, size: 1.9, opacity });
  }
}
