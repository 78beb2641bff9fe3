import type { Color } from "three";
import { plainColour } from "../backdrop.ts";
import type { Palette } from "../palette.ts";
import { colourOf, type Drawable, drawable, type Lighting } from "../shading.ts";
import { type Baked, BAKED_GLSL, rimGlow } from "./bake.ts";
import type { Layout } from "./layout.ts";
import { traceWalls } from "./outline.ts";
import { type Ring, sweep } from "./sweep.ts";
import { cornerSteps, plinthOutline } from "./walls.ts";

/** Any wider, and it would hang over the plinth's edge. */
const SKIRT_TILES = 0.44;

function ring(inset: number, height: number, colour: Color): Ring {
  return { inset, height, tilt: 0, colour, glow: 1 };
}

/** The baked texture, with joints between the flagstones and the light of the actors. */
export function createRichFloor(layout: Layout, baked: Baked, lighting: Lighting): Drawable {
  const slab = sweep([[plinthOutline(layout)]], [ring(0, 0, colourOf("#000"))], true);
  return drawable(slab, "floor", lighting, {
    uniforms: baked,
    shared: BAKED_GLSL,
    vertexShader: "void main() { spot = spotAt(position); gl_Position = project(position); }",
    fragmentShader: `void main() {
        vec3 c = texture2D(baked, spot).rgb, p = placeAt(spot);
        vec2 joint = (.488 - abs(fract(p.xz + .5) - .5)) / fwidth(p.xz);
        float stone = .65 + .35 * clamp(min(joint.x, joint.y) + .5, 0., 1.);
        gl_FragColor = vec4(fogged((c + lamplight(p, vec3(0., 1., 0.)) * .16) * stone, p), 1.);
      }`,
  });
}

/**
 * Only a skirt of glow round each wall, since a textured slab is a quarter of a software renderer's
 * frame. Skirts slope, so that where two overlap the nearer wall's is on top.
 */
export function createPlainFloor(layout: Layout, palette: Palette, lighting: Lighting): Drawable {
  const stone = plainColour(palette);
  const lit = rimGlow(palette).multiplyScalar(0.24).add(stone);
  const skirt = [ring(-SKIRT_TILES, -0.015, stone), ring(0, 0, lit)];
  const geometry = sweep(traceWalls(layout, cornerSteps(layout, false)), skirt, false);
  return drawable(geometry, "floor", lighting, {
    shared: "varying vec3 lit;",
    vertexShader: `attribute vec4 paint;
      void main() { lit = paint.rgb; gl_Position = project(position); }`,
    fragmentShader: "void main() { gl_FragColor = vec4(lit, 1.); }",
  });
}
