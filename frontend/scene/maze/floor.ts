import { DataTexture, LinearFilter, Vector2 } from "three";
import { DX, DY } from "../../../shared/maze/direction.ts";
import type { Point } from "../../../shared/maze/maze.ts";
import { clamp, ease, noise } from "../easing.ts";
import type { Palette } from "../palette.ts";
import { colourOf, type Drawable, drawable, type Lighting } from "../shading.ts";
import type { Layout } from "./layout.ts";
import type { WallShape } from "./outline.ts";
import { sweep } from "./sweep.ts";
import { plinthOutline } from "./walls.ts";

/** The texture covers the grid and this many tiles around it. */
const BORDER = 1;
const GLOW_TILES = 0.85;
const MOUTH_GLOW_TILES = 1.6;
const MOST_TEXELS_PER_TILE = 16;
const MOST_TEXELS = 450_000;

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

/** Flagstones, the rims' glow, contact shadows and the light from tunnels, as final colours. */
export function bakeFloor(layout: Layout, shapes: WallShape[], palette: Palette): DataTexture {
  const [across, down] = [layout.grid.width + 2 * BORDER, layout.grid.height + 2 * BORDER];
  const scale = Math.min(MOST_TEXELS_PER_TILE, Math.floor(Math.sqrt(MOST_TEXELS / across / down)));
  const [width, height] = [across * scale, down * scale];
  const walls = new DistanceField(width, height, scale, GLOW_TILES);
  for (const outline of shapes.flat()) {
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
  const glow = colourOf(palette.rim).clone().lerp(colourOf(palette.enamel), 0.45).toArray();
  const beam = colourOf(palette.pellet).toArray();
  const tones = Array.from({ length: across * down }, (_, tile) => 1 + 0.4 * noise(tile));
  const texels = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let texel = 0; texel < width * height; texel++) {
    const tone = tones[(texel / width / scale | 0) * across + (texel % width / scale | 0)];
    const distance = walls.distances[texel];
    const shadow = 0.25 + 0.75 * ease(distance, 0, 0.2);
    const lit = 0.36 * (1 - distance / GLOW_TILES) ** 2;
    const beamed = 0.55 * (1 - mouths.distances[texel] / MOUTH_GLOW_TILES) ** 2;
    for (let channel = 0; channel < 3; channel++) {
      texels[texel * 4 + channel] = 255 * shadow *
        (stone[channel] * tone + glow[channel] * lit + beam[channel] * beamed);
    }
  }
  const texture = new DataTexture(new Uint8Array(texels.buffer), width, height);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** Unless `isRich`, a pixel of floor costs one texture read and nothing else. */
export function createFloor(
  layout: Layout,
  baked: DataTexture,
  isRich: boolean,
  lighting: Lighting,
): Drawable {
  const { width, height } = layout.grid;
  const flat = { inset: 0, height: 0, tilt: 0, colour: colourOf("#000"), glow: 0 };
  return drawable(sweep([[plinthOutline(layout)]], [flat], true), "floor", lighting, {
    defines: { RICH: isRich },
    uniforms: {
      baked: { value: baked },
      tiles: { value: new Vector2(width + 2 * BORDER, height + 2 * BORDER) },
    },
    shared: "uniform vec2 tiles; varying vec2 spot;",
    vertexShader: `void main() {
        spot = (position.xz + ${BORDER + 0.5}) / tiles;
        gl_Position = project(position);
      }`,
    fragmentShader: `uniform sampler2D baked;
      void main() {
        gl_FragColor = texture2D(baked, spot);
        #ifdef RICH
        vec2 q = spot * tiles - ${BORDER + 0.5};
        vec3 p = vec3(q.x, 0., q.y);
        vec2 edge = (.5 - abs(fract(q + .5) - .5) - .012) / fwidth(q);
        float stone = .6 + .4 * clamp(min(edge.x, edge.y) + .5, 0., 1.);
        vec3 c = gl_FragColor.rgb + lamplight(p, vec3(0., 1., 0.)) * .2;
        gl_FragColor.rgb = fogged(c * stone, p);
        #endif
      }`,
  });
}
