import { DataTexture, PlaneGeometry, Vector2, Vector4 } from "three";
import type { Grid } from "../../../shared/maze/maze.ts";
import type { Palette } from "../../look/palette.ts";
import type { View } from "../../play/view.ts";
import { type Box, freeSize, type Viewport } from "../camera/pose.ts";
import type { Lineup } from "../cast/cast.ts";
import { clamp, TURN } from "../easing.ts";
import { colourOf, discard, type Drawable, drawable, type Lighting } from "../shading.ts";
import { glyph, markGlyph } from "./atlas.ts";
import type { Sprite, SpriteBatch } from "./batch.ts";
import { badgeOf } from "./markers.ts";
import { PREMULTIPLIED } from "./quads.ts";

const GAP_PIXELS = 18;
/** Radii, in 255ths of a tile. An energizer's is twice a pellet's. */
const PELLET_RADIUS = 84;
const WHOLE_TILE = 255;

/** In the bottom right corner of what is uncovered, with whole pixels to a tile where it can. */
export function minimapBox(grid: Pick<Grid, "width" | "height">, viewport: Viewport): Box {
  const free = freeSize(viewport);
  const fit = clamp(Math.min(free.width, free.height) * 0.28, 64, 260) /
    Math.max(grid.width, grid.height);
  const scale = fit > 3 ? Math.min(12, Math.round(fit)) : fit;
  const [width, height] = [grid.width * scale, grid.height * scale];
  return {
    left: Math.round(viewport.left + free.width - GAP_PIXELS - width),
    top: Math.round(viewport.top + free.height - GAP_PIXELS - height),
    width,
    height,
  };
}

/** A tile is drawn as a disc of one colour, which the tile's edges cut off. */
function texel(css: string, brightness: number, radius: number): number[] {
  return [...colourOf(css).toArray().map((share) => share * brightness * 255), radius];
}

/** The maze from above, drawn from a texture with one texel to a tile. */
export class Minimap {
  readonly mesh: Drawable;
  readonly texture: DataTexture;
  readonly #grid: Grid;
  readonly #texels: Uint8Array;

  constructor(grid: Grid, palette: Palette, lighting: Lighting) {
    this.#grid = grid;
    const wall = texel(palette.top, 0.85, WHOLE_TILE);
    const floor = texel(palette.pellet, 0.8, 0);
    this.#texels = new Uint8Array(grid.tiles.flatMap((kind) => kind === "wall" ? wall : floor));
    this.texture = new DataTexture(this.#texels, grid.width, grid.height);
    this.texture.needsUpdate = true;
    // In quarters, so that the distance from the edges is linear in each. A software renderer loads
    // every uniform anew for each few pixels, so all that can be is worked out at the vertices.
    this.mesh = drawable(new PlaneGeometry(1, 1, 2, 2), "minimap", lighting, {
      ...PREMULTIPLIED,
      depthTest: false,
      uniforms: {
        map: { value: this.texture },
        tiles: { value: new Vector2(grid.width, grid.height) },
        box: { value: new Vector4() },
        opacity: { value: 0 },
        rim: { value: colourOf(palette.edge) },
      },
      // `pastCorner` is in pixels, and gives the frame its round corners.
      shared: "varying vec2 spot, cell, pastCorner; flat varying vec4 frame;",
      vertexShader: `uniform vec4 box;
        uniform vec2 tiles;
        uniform vec3 rim;
        uniform float opacity;
        void main() {
          frame = vec4(rim * .8, opacity);
          spot = uv + position.xy * 14. / box.zw;
          cell = spot * tiles;
          pastCorner = (abs(spot - .5) - .5) * box.zw + 4.;
          gl_Position = project(vec3(box.xy + spot * box.zw, 0.));
        }`,
      fragmentShader: `uniform sampler2D map;
        void main() {
          vec4 tile = texture2D(map, spot);
          float bead = clamp((tile.a - length(fract(cell) - .5)) * 5., 0., 1.);
          float outside = length(max(pastCorner, 0.)) - 10.;
          vec3 c = tile.rgb * bead * step(max(pastCorner.x, pastCorner.y), 4.) + .03;
          c = mix(c, frame.rgb, clamp(outside + 2., 0., 1.));
          gl_FragColor = vec4(c, 1.) * (frame.a * clamp(.5 - outside, 0., 1.));
        }`,
    });
  }

  /** In the dark it shows only the dew and the fireflies. */
  draw(
    sprites: SpriteBatch,
    view: View,
    lineup: Lineup,
    box: Box,
    opacity: number,
    hasSymbols: boolean,
    isDark: boolean,
  ): void {
    this.#showTiles(view.game.state.pellets, isDark);
    const { uniforms } = this.mesh.material;
    uniforms.box.value.set(box.left, box.top, box.width, box.height);
    uniforms.opacity.value = opacity;
    const scale = box.width / this.#grid.width;
    const size = clamp(scale * 2, 9, 16);
    const mark = (x: number, y: number, sprite: Sprite) =>
      sprites.add(box.left + (x + 0.5) * scale, box.top + (y + 0.5) * scale, 0, {
        ...sprite,
        opacity,
      });
    const { fruit, ghosts, sleepers, fireflies } = lineup;
    if (fruit) {
      mark(fruit.x, fruit.y, { glyph: glyph("spark"), colour: fruit.colour, size: size * 1.5 });
    }
    for (const { x, y, colour } of isDark ? [] : sleepers) {
      mark(x, y, { glyph: glyph("disc"), colour, size: size * 0.55 });
    }
    for (const ghost of isDark ? [] : ghosts) {
      const { badge, colour } = badgeOf(ghost, hasSymbols);
      mark(ghost.x, ghost.y, {
        glyph: badge,
        colour,
        size: size * (ghost.seat === null ? 0.55 + 0.45 * ghost.body : 1.3),
      });
    }
    for (const { seat, x, y, dir, colour, isEmber } of fireflies) {
      const shape = isEmber
        ? { glyph: markGlyph(seat) }
        : { glyph: glyph("arrow"), angle: dir * TURN / 4 };
      mark(x, y, { ...shape, colour, size: size * 1.3 });
    }
  }

  dispose(): void {
    discard(this.mesh);
    this.texture.dispose();
  }

  #showTiles(pellets: readonly number[], isDark: boolean): void {
    pellets.forEach((pellet, tile) => {
      const isSolid = isDark ? pellet > 0 : this.#grid.tiles[tile] === "wall";
      const radius = isSolid ? WHOLE_TILE : pellet * PELLET_RADIUS;
      if (this.#texels[tile * 4 + 3] === radius) return;
      this.#texels[tile * 4 + 3] = radius;
      this.texture.needsUpdate = true;
    });
  }
}
