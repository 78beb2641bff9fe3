import type { Point } from "../../../shared/maze/maze.ts";
import type { GhostLook } from "../cast/acting.ts";
import type { Lineup } from "../cast/cast.ts";
import type { SleeperLook } from "../cast/sleepers.ts";
import { noise } from "../easing.ts";
import type { Garden } from "../maze/garden.ts";
import { characterGlyph, glyph, symbolGlyph } from "./atlas.ts";
import { OVER_WALLS, type Sprite, type SpriteBatch, type WorldSprites } from "./batch.ts";

export const HALO = { glyph: glyph("glow"), isLight: true };
export const RING = { glyph: glyph("ring"), isLight: true };
const BUBBLE = { glyph: glyph("bubble"), colour: "#fff", opacity: 0.9 };
/** On a large maze, marks keep this size however small the tiles get. */
const LEAST_MARK_PIXELS = 15;

/** In tiles. */
export function markSize(pixelsPerTile: number): number {
  return Math.max(0.62, LEAST_MARK_PIXELS / pixelsPerTile);
}

export function drawGhostTrappings(
  sprites: WorldSprites,
  { ghosts }: Lineup,
  hasSymbols: boolean,
  mark: number,
  seenAt: (point: Point) => number,
): void {
  const { pools, air } = sprites;
  for (const ghost of ghosts) {
    const { index, seat, x, y, height, colour, size, body, isFrightened } = ghost;
    const seen = seenAt(ghost);
    // A bubble says "edible" by its shape, whatever colours the player can see.
    if (isFrightened) air.add(x, 0.55 + height, y, { ...BUBBLE, size: 2.9 * mark * size });
    drawFrame(air, ghost, mark);
    drawEyes(air, ghost, mark * size, body * (1 - seen));
    pools.add(x, 0.01, y, { colour, size: 1 + 0.6 * body, strength: 0.5 * size * seen });
    if (hasSymbols && seat === null) {
      const symbol = { glyph: symbolGlyph(index), colour: "#fff", size: mark * size };
      addBeside(air, ghost, 0, 0.6 + mark / 2, symbol);
    }
  }
}

/** A sleeper's state shows by a sign as well as by its colour. */
export function drawSleeperTrappings(
  { air }: WorldSprites,
  sleepers: readonly SleeperLook[],
  mark: number,
  seconds: number,
  seenAt: (point: Point) => number,
): void {
  for (const sleeper of sleepers) {
    const { x, y, mode, size, alertness, isStartled } = sleeper;
    const seen = seenAt(sleeper);
    drawFrame(air, sleeper, mark);
    drawEyes(air, sleeper, 0.7 * mark * size, alertness * (1 - seen));
    if (mode === "edible") air.add(x, 0.45, y, { ...BUBBLE, size: 1.9 * mark * size });
    if (isStartled) {
      addBeside(air, sleeper, 0, 0.8, {
        glyph: characterGlyph("!"),
        colour: "#fff",
        size: 1.3 * mark,
      });
    }
    if (mode !== "asleep") continue;
    const risen = (seconds * 0.5 + 0.5 + noise(x + y * 9) / 4) % 1;
    addBeside(air, sleeper, 0.25 + 0.2 * risen, 0.3 + 0.5 * risen, {
      glyph: characterGlyph("z"),
      colour: "#dfe6ff",
      size: mark * (0.7 + 0.5 * risen) * size,
      opacity: seen * Math.sin(risen * Math.PI),
    });
  }
}

type Crab = GhostLook | SleeperLook;

/** Closes in on the one that made a catch. */
function drawFrame(air: SpriteBatch, crab: Crab, mark: number): void {
  const { colour, gloating } = crab;
  const size = mark * (4.2 + 6 * (1 - gloating));
  addBeside(air, crab, 0, 0, { glyph: glyph("target"), colour, size, opacity: gloating });
}

/** All that shows of a crab in the dark. */
function drawEyes(air: SpriteBatch, crab: Crab, size: number, opacity: number): void {
  if (opacity <= 0) return;
  for (const side of [-1, 1]) {
    const eye = { glyph: glyph("line"), colour: "#fff6d8", angle: side * 0.4, opacity };
    addBeside(air, crab, side * size * 0.36, 0.1, {
      ...HALO,
      colour: crab.colour,
      size: size * 1.7,
      opacity,
    });
    addBeside(air, crab, side * size * 0.36, 0.1, {
      ...eye,
      size: size * 0.44,
      length: size * 0.2,
    });
  }
}

/** So far to the right of an actor and above it, as the camera sees it. */
export function addBeside(
  air: SpriteBatch,
  actor: Point & { height?: number },
  right: number,
  up: number,
  sprite: Sprite,
): void {
  const [dx, dy, dz] = air.up.clone().multiplyScalar(up).addScaledVector(air.right, right);
  air.add(actor.x + dx, 0.5 + (actor.height ?? 0) + dy, actor.y + dz, sprite);
}

export function drawPrizeTrappings(
  { pools, ground }: WorldSprites,
  garden: Garden,
  fruit: Lineup["fruit"],
  seconds: number,
): void {
  if (fruit) {
    const spread = seconds * 0.8 % 1;
    const { x, y, colour } = fruit;
    pools.add(x, 0.01, y, { colour, size: 1.7, strength: 0.6 });
    ground.add(x, OVER_WALLS, y, {
      ...RING,
      colour,
      size: 1 + 2.4 * spread,
      opacity: 0.6 * Math.sin(spread * Math.PI),
    });
  }
  const strength = 0.42 + 0.12 * Math.sin(seconds * 7);
  for (const { x, y } of garden.energizers.points) {
    pools.add(x, 0.01, y, { colour: garden.place.palette.pellet, size: 1.5, strength });
  }
}
