import type { BufferGeometry } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { DOWN, LEFT, RIGHT, UP } from "../../../shared/maze/direction.ts";
import type { Palette } from "../palette.ts";
import { colourOf, type Drawable, drawable, type Lighting } from "../shading.ts";
import { gateGeometries } from "./gates.ts";
import type { Layout } from "./layout.ts";
import { type Outline, roundCorners, traceWalls } from "./outline.ts";
import { type Ring, sweep } from "./sweep.ts";

const WALL_HEIGHT = 0.52;
/** Past this many tiles there are so many corners that each gets fewer faces. */
const LARGE_GRID_TILES = 3000;
const FACING_UP = Math.PI / 2;

function wallSection(palette: Palette, isRich: boolean): Ring[] {
  const rim = colourOf(palette.rim);
  const enamel = colourOf(palette.enamel);
  const shade = (share: number) => enamel.clone().multiplyScalar(share);
  const foot = { inset: 0, height: 0, tilt: 0, colour: shade(0.2), glow: 0 };
  const shoulder = {
    inset: 0,
    height: WALL_HEIGHT - 0.09,
    tilt: 0.2,
    colour: shade(0.75).lerp(rim, 0.16),
    glow: 0.15,
  };
  const crest = { inset: 0.045, height: WALL_HEIGHT, tilt: 1, colour: rim, glow: 1 };
  const glaze = { inset: 0.13, height: WALL_HEIGHT, tilt: FACING_UP, colour: enamel, glow: 0 };
  if (!isRich) return [foot, shoulder, crest, glaze];
  return [
    foot,
    shoulder,
    { ...crest, inset: -0.015, height: WALL_HEIGHT - 0.055, tilt: 0.3, glow: 0.45 },
    { ...crest, inset: 0.03 },
    { ...crest, inset: 0.075, height: WALL_HEIGHT - 0.01, tilt: 2, glow: 0.8 },
    { ...glaze, inset: 0.1, height: WALL_HEIGHT - 0.03, tilt: 0.9, colour: shade(0.6) },
    { ...glaze, inset: 0.21, height: WALL_HEIGHT + 0.01 },
  ];
}

/** The edge of the slab that the garden stands on. */
export function plinthOutline({ grid, margin }: Layout): Outline {
  const [right, bottom] = [grid.width - 0.5, grid.height - 0.5];
  return roundCorners(
    [
      { x: -0.5, y: -0.5, from: UP, to: RIGHT },
      { x: right, y: -0.5, from: RIGHT, to: DOWN },
      { x: right, y: bottom, from: DOWN, to: LEFT },
      { x: -0.5, y: bottom, from: LEFT, to: UP },
    ],
    -margin,
    5,
  );
}

function plinthGeometry(layout: Layout, palette: Palette): BufferGeometry {
  const enamel = colourOf(palette.enamel);
  const edge = enamel.clone().lerp(colourOf(palette.rim), 0.25);
  return sweep([[plinthOutline(layout)]], [
    { inset: 0.1, height: -1, tilt: 0, colour: colourOf(palette.night), glow: 1 },
    { inset: -0.05, height: -0.12, tilt: 0, colour: enamel.clone().multiplyScalar(0.6), glow: 0 },
    { inset: -0.04, height: -0.04, tilt: 0.8, colour: edge, glow: 0.3 },
    { inset: 0.02, height: 0, tilt: FACING_UP, colour: colourOf(palette.floor), glow: 1 },
  ], false);
}

/** All that stands still, in one draw call. Unless `isRich`, it is lit at its vertices only. */
export function createWalls(
  layout: Layout,
  palette: Palette,
  isRich: boolean,
  lighting: Lighting,
): Drawable {
  const steps = layout.grid.tiles.length > LARGE_GRID_TILES ? 2 : 3;
  const shapes = traceWalls(layout, isRich ? 2 * steps : steps);
  const geometry = mergeGeometries([
    sweep(shapes, wallSection(palette, isRich), true),
    plinthGeometry(layout, palette),
    ...gateGeometries(layout, palette),
  ]);
  return drawable(geometry, "walls", lighting, {
    defines: { RICH: isRich },
    uniforms: { rise: { value: 1 }, flash: { value: 0 } },
    shared: `uniform float rise, flash;
      varying vec3 lit;
      #ifdef RICH
      varying vec3 place, facing, base;
      #endif`,
    vertexShader: `attribute vec4 paint;
      void main() {
        vec3 p = position;
        if (p.y > 0.) p.y *= rise;
        lit = paint.rgb * mix(.42 + .55 * max(dot(normal, MOON), 0.), 1.05, paint.a);
        lit += flash * max(position.y, 0.) * (paint.rgb + .35);
        #ifdef RICH
        place = p;
        facing = normal;
        base = paint.rgb;
        #else
        lit = fogged(lit, p);
        #endif
        gl_Position = project(p);
      }`,
    fragmentShader: `void main() {
        vec3 c = lit;
        #ifdef RICH
        vec3 n = normalize(facing);
        vec2 q = place.xz;
        float ripple = sin(q.x * .9 + q.y * .6 + 1.6 * sin(q.y * 1.1 - q.x * .4));
        c *= 1. + .1 * ripple * step(.99, n.y);
        c += gloss(n, toEye(place), 48.) * (base * .35 + .05);
        c = fogged(c + lamplight(place, n) * (base * .6 + .22), place);
        #endif
        gl_FragColor = vec4(c, 1.);
      }`,
  });
}
