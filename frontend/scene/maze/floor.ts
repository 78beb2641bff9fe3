import { colourOf, type Drawable, drawable, type Lighting } from "../shading.ts";
import { type Baked, BAKED_GLSL } from "./bake.ts";
import type { Layout } from "./layout.ts";
import { sweep } from "./sweep.ts";
import { plinthOutline } from "./walls.ts";

/** The baked texture, with joints between the flagstones and the light of the actors. */
export function createFloor(layout: Layout, baked: Baked, lighting: Lighting): Drawable {
  const flat = { inset: 0, height: 0, tilt: 0, colour: colourOf("#000"), glow: 0 };
  return drawable(sweep([[plinthOutline(layout)]], [flat], true), "floor", lighting, {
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
