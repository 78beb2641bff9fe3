import { DataTexture, LinearFilter, Vector2 } from "three";
import { DX, DY } from "../../../shared/maze/direction.ts";
import type { Point } from "../../../shared/maze/maze.ts";
import type { Palette } from "../../look/palette.ts";
import { clamp, ease, noise } from "../easing.ts";
import { colourOf } from "../shading.ts";
import type { Layout } from "./layout.ts";
import { traceWalls } from "./outline.ts";

/** The texture covers the grid and this many tiles around it. */
const BORDER = 1;
const GLOW_TILES = 0.85;
const SHADOW_TILES = 0.2;
const MOUTH_GLOW_TILES = 1.6;
const MOST_TEXELS_PER_TILE = 16;
const MOST_TEXELS = 450_000;

/** Uniforms for `BAKED_GLSL`. */
export type Baked = { baked: { value: DataTexture }; tiles: { value: Vector2 } };

export const BAKED_GLSL = `uniform sampler2D baked;
  uniform vec2 tiles;
  varying vec2 spot;
  vec2 spotAt(vec3 p) { return (p.xz + ${BORDER + 0.5}) / tiles; }
  vec3 placeAt(vec2 spot) { return vec3(spot * tiles - ${BORDER + 0.5}, 0.).xzy; }`;

/** For each texel, the distance in tiles to the nearest of some line segments, up to `reach`. */
class DistanceField {
  readonly distances: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly scale: number,
    readonly reach: number,
  ) {
    this.distances = new Float32Array(width * height).fill(reach);
  }

  add(from: Point, to: Point): void {
    const { width, height, scale, reach, distances } = this;
    const [x, y] = [(from.x + BORDER + 0.5) * scale - 0.5, (from.y + BORDER + 0.5) * scale - 0.5];
    const [dx, dy] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
    const span = (start: number, delta: number, size: number) => [
      Math.max(0, Math.ceil(start + Math.min(0, delta) - reach * scale)),
      Math.min(size - 1, start + Math.max(0, delta) + reach * scale),
    ];
    const [left, right] = span(x, dx, width);
    const [top, bottom] = span(y, dy, height);
    const squaredLength = dx * dx + dy * dy;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const along = clamp(((column - x) * dx + (row - y) * dy) / squaredLength);
        const offX = column - x - dx * along;
        const offY = row - y - dy * along;
        const texel = row * width + column;
        distances[texel] = Math.min(distances[texel], Math.sqrt(offX * offX + offY * offY) / scale);
      }
    }
  }
}

/**
 * The floor's final colours: light from the walls and the tunnels, and shadows.
 * Alpha holds the distance to the nearest outline, which shades the walls' tops.
 */
export function bake(layout: Layout, palette: Palette): Baked {
  const [across, down] = [layout.grid.width + 2 * BORDER, layout.grid.height + 2 * BORDER];
  const scale = Math.min(MOST_TEXELS_PER_TILE, Math.floor(Math.sqrt(MOST_TEXELS / across / down)));
  const [width, height] = [across * scale, down * scale];
  const walls = new DistanceField(width, height, scale, GLOW_TILES);
  for (const outline of traceWalls(layout, 3).flat()) {
    outline.forEach((point, index) => walls.add(outline.at(index - 1)!, point));
  }
  const mouths = new DistanceField(width, height, scale, MOUTH_GLOW_TILES);
  for (const { x, y, out } of layout.mouths) {
    const end = (side: number) => (
      { x: x + DX[out] * 0.7 + DY[out] * side, y: y + DY[out] * 0.7 + DX[out] * side }
    );
    mouths.add(end(-0.3), end(0.3));
  }

  const stone = colourOf(palette.floor).toArray();
  const glow = colourOf(palette.side).toArray();
  const beam = colourOf(palette.top).clone().multiplyScalar(1.4).toArray();
  const moonward = Math.round(SHADOW_TILES * scale) * (width - 1);
  const tones = Array.from({ length: across * down }, (_, tile) => 0.62 + 0.25 * noise(tile));
  const texels = new Uint8ClampedArray(width * height * 4);
  for (let texel = 0; texel < width * height; texel++) {
    const tone = tones[(texel / width / scale | 0) * across + (texel % width / scale | 0)];
    const distance = walls.distances[texel];
    const towardsMoon = walls.distances[texel + moonward] ?? GLOW_TILES;
    const shadow = (0.4 + 0.6 * ease(distance, 0, 0.25)) *
      (0.5 + 0.5 * ease(towardsMoon, 0.1, 0.35));
    const lit = 0.1 + 0.12 * (1 - distance / GLOW_TILES) ** 2;
    const beamed = 0.55 * (1 - mouths.distances[texel] / MOUTH_GLOW_TILES) ** 2;
    texels[texel * 4 + 3] = 255 * distance / GLOW_TILES;
    for (let channel = 0; channel < 3; channel++) {
      texels[texel * 4 + channel] = 255 * shadow *
        (stone[channel] * tone + glow[channel] * lit + beam[channel] * beamed);
    }
  }
  const texture = new DataTexture(new Uint8Array(texels.buffer), width, height);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return { baked: { value: texture }, tiles: { value: new Vector2(across, down) } };
}
