import { type BufferGeometry, Vector2, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Place } from "../places/place.ts";
import { colourOf, type Drawable, drawable, type Lighting } from "../shading.ts";
import { type Baked, BAKED_GLSL } from "./bake.ts";
import { gateGeometries } from "./gates.ts";
import type { Layout } from "./layout.ts";
import { roughen, traceWalls } from "./outline.ts";
import { sweep, WALL_HEIGHT } from "./sweep.ts";

/** Past this many tiles there are so many corners that each gets fewer faces, and lumps are wider. */
const LARGE_GRID_TILES = 3000;

/** The walls' sides, and then all that lies on top of them. */
export function wallGeometries(layout: Layout, place: Place, isRich: boolean): BufferGeometry[] {
  const { section, lumpTiles = 0 } = place.walls;
  const isLarge = layout.grid.tiles.length > LARGE_GRID_TILES;
  const steps = !isRich ? 1 : isLarge ? 2 : lumpTiles ? 4 : 6;
  // At `low` only the corners are dented, since every further face is dear.
  const lump = isRich ? lumpTiles * (isLarge ? 1.5 : 0.5) : Infinity;
  const shapes = traceWalls(layout, steps).map((shape) =>
    lumpTiles ? shape.map((outline) => roughen(outline, lump)) : shape
  );
  const rings = section(isRich);
  return [
    sweep(shapes, rings.slice(0, 2), false),
    mergeGeometries([
      sweep(shapes, rings.slice(1), true),
      ...gateGeometries(layout, place.palette),
    ]),
  ];
}

/** Two draw calls, so that the tops do not pay for the sides' pattern. Without `baked`, they are plain. */
export function createWalls(
  layout: Layout,
  place: Place,
  baked: Baked | null,
  lighting: Lighting,
): Drawable[] {
  const { ripples, blocks, trim } = place.walls;
  const uniforms = {
    ...baked,
    wetness: { value: ripples },
    blocks: { value: new Vector3(blocks.perTile, blocks.courses / WALL_HEIGHT, blocks.relief) },
    trimLine: { value: new Vector2(trim.from * WALL_HEIGHT, trim.sag) },
    trimPaint: { value: colourOf(trim.colour) },
    rise: { value: 1 },
    flash: { value: 0 },
  };
  return wallGeometries(layout, place, baked !== null).map((geometry, part) =>
    drawable(geometry, "walls", lighting, {
      defines: { SIDE: part === 0, RICH: baked !== null, DARK: layout.garden.isDark },
      uniforms,
      shared: SHARED,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
    })
  );
}

/**
 * A software renderer loads every uniform anew for each few pixels, so `low` reads varyings only.
 * - `grain` is in blocks along the wall and up it, and then the height above the trim's lower edge.
 * - `finish` is the trim's colour, and the blocks' relief.
 * - `fromGlims` is the way from each firefly, in radii of its light.
 */
const SHARED = `${BAKED_GLSL}
  #ifdef RICH
  varying vec3 lit, place, facing, base;
  varying float isTop;
  #else
  flat varying vec3 lit;
  #endif
  #ifdef SIDE
  varying vec3 grain;
  flat varying vec4 finish;
  #endif
  #ifdef DARK
  varying vec4 fromGlims[2];
  flat varying vec4 night;
  #endif`;

const VERTEX_SHADER = `attribute vec4 paint;
  attribute float along;
  uniform float rise, flash;
  uniform vec2 trimLine;
  uniform vec3 blocks, trimPaint;
  vec3 light(vec3 c) {
    vec3 shown = washed(c * mix(.55 + .5 * max(dot(normal, MOON), 0.), 1.05, paint.a));
    return (shown + flash * position.y * (c * .6 + .12)) * (1. + gloom.a * vec3(.3, .3, -.1));
  }
  void main() {
    vec3 p = position * vec3(1., rise, 1.);
    lit = light(paint.rgb);
    #ifdef SIDE
    grain = vec3(vec2(along, position.y) * blocks.xy, (position.y - trimLine.x) / trimLine.y * .25);
    finish = vec4(light(trimPaint), 2. * blocks.z);
    #endif
    #ifdef RICH
    spot = spotAt(p);
    place = p;
    facing = normal;
    base = paint.rgb;
    isTop = float(normal.y > .99);
    #endif
    #ifdef DARK
    for (int i = 0; i < 2; i++) fromGlims[i] = vec4(fromGlim(2 * i, p.xz), fromGlim(2 * i + 1, p.xz));
    night = gloom;
    #endif
    gl_Position = project(p);
  }`;

const FRAGMENT_SHADER = `uniform float wetness;
  void main() {
    vec3 c = lit;
    #ifdef SIDE
    float course = floor(grain.y), along = grain.x + course * 2.5, block = floor(along);
    vec2 off = vec2(along - block, grain.y - course) - .5;
    off *= off;
    float tone = fract(block * .37) * .25, joint = max(off.x, off.y);
    c *= 1.1 - finish.a * (8. * joint * joint + tone);
    c = grain.z > tone - off.x ? finish.rgb : c;
    #endif
    #ifdef RICH
    vec3 n = normalize(facing);
    float depth = texture2D(baked, spot).a * isTop;
    vec2 q = place.xz * 5.;
    float mottle = sin(q.x + 1.5 * sin(q.y * .8)) * sin(q.y * 1.1 + 1.5 * sin(q.x * .7));
    c *= 1. + mix(.3 * depth + .07 * mottle * isTop, .25 * isTop - .6 * depth, wetness);
    c += base * ripples(place.xz * 2.2) * depth * .3 * wetness;
    c += gloss(n, toEye(place), 48.) * base * .2;
    c = fogged(c + lamplight(place, n) * (base * .15 + .03), place);
    #endif
    #ifdef DARK
    vec4 a = fromGlims[0] * fromGlims[0], b = fromGlims[1] * fromGlims[1];
    vec2 far = min(a.xz + a.yw, b.xz + b.yw);
    c = mix(c, night.rgb, night.a * faded(min(far.x, far.y)));
    #endif
    gl_FragColor = vec4(c, 1.);
  }`;
