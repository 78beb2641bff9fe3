import { type Texture, Vector3 } from "three";
import { colourOf, type Layer, type Lighting } from "../shading.ts";
import { ATLAS_COLUMNS, type Glyph } from "./atlas.ts";
import type { Glows } from "./glows.ts";
import { Quads } from "./quads.ts";

/** The height at which a ring on the ground passes over the walls. */
export const OVER_WALLS = 0.84;

export interface Sprite {
  glyph: Glyph;
  colour: string;
  size: number;
  /** Along its own upward axis, where that differs from `size`. */
  length?: number;
  /** Anticlockwise. */
  angle?: number;
  opacity?: number;
  /** It adds to what is behind it, instead of covering it. */
  isLight?: boolean;
}

/** Flat pictures from the atlas. */
export class SpriteBatch extends Quads {
  /** The plane that its sprites lie in. At first it is the floor's, with north up. */
  readonly right = new Vector3(1, 0, 0);
  readonly up = new Vector3(0, 0, -1);

  constructor(layer: Layer, atlas: Texture, lighting: Lighting) {
    super(layer, lighting, {
      uniforms: { atlas: { value: atlas } },
      fragmentShader: `uniform sampler2D atlas;
        void main() { gl_FragColor = texture2D(atlas, spot) * tint; }`,
    });
  }

  add(x: number, y: number, z: number, sprite: Sprite): void {
    const { glyph, size, length = size, angle = 0, opacity = 1, isLight } = sprite;
    if (opacity <= 0) return;
    const { right, up } = this;
    const { r, g, b } = colourOf(sprite.colour);
    const [cos, sin] = [Math.cos(angle) / 2, Math.sin(angle) / 2];
    this.addQuad((u, v) => {
      const across = u * size * cos - v * length * sin;
      const along = u * size * sin + v * length * cos;
      return [
        x + right.x * across + up.x * along,
        y + right.y * across + up.y * along,
        z + right.z * across + up.z * along,
        (glyph % ATLAS_COLUMNS + 0.5 + u * 0.475) / ATLAS_COLUMNS,
        (Math.floor(glyph / ATLAS_COLUMNS) + 0.5 - v * 0.475) / ATLAS_COLUMNS,
        r * opacity,
        g * opacity,
        b * opacity,
        isLight ? 0 : opacity,
      ];
    });
  }
}

export interface WorldSprites {
  /** They light the garden under them. */
  lamps: Glows;
  /** These two lie on the floor. */
  pools: Glows;
  ground: SpriteBatch;
  /** They face the camera, and nothing hides them. */
  air: SpriteBatch;
}
