import { Vector2 } from "three";
import { DX, DY } from "../../../shared/maze/direction.ts";
import type { Place } from "../places/place.ts";
import { type Drawable, drawable, type Lighting } from "../shading.ts";
import { type Baked, BAKED_GLSL } from "./bake.ts";
import type { Layout } from "./layout.ts";
import { traceWalls } from "./outline.ts";
import { ring, sweep } from "./sweep.ts";

/** The baked texture, with the joints of its paving and the light of the actors. */
export function createFloor(
  layout: Layout,
  { paving }: Place,
  baked: Baked,
  lighting: Lighting,
): Drawable {
  const geometry = sweep(traceWalls(paved(layout), 4), [ring(0.08, 0, 0, "#000")], true);
  return drawable(geometry, "floor", lighting, {
    defines: { DARK: layout.garden.isDark },
    uniforms: { ...baked, paving: { value: new Vector2(...paving) } },
    shared: BAKED_GLSL,
    vertexShader: "void main() { spot = spotAt(position); gl_Position = project(position); }",
    fragmentShader: `uniform vec2 paving;
      void main() {
        vec3 c = washed(texture2D(baked, spot).rgb), p = placeAt(spot);
        vec2 slab = p.xz * paving + .5;
        vec2 joint = (.488 - abs(fract(slab) - .5)) / (fwidth(slab) + .0001);
        float stone = .65 + .35 * clamp(min(joint.x, joint.y) + .5, 0., 1.);
        c = fogged((c + lamplight(p, vec3(0., 1., 0.)) * .16) * stone, p);
        #ifdef DARK
        c = mix(c, gloom.rgb, unseen(p.xz));
        #endif
        gl_FragColor = vec4(c, 1.);
      }`,
  });
}

/** The floor ends under the outermost walls, and in a doorstep at the mouth of each tunnel. */
function paved({ grid, isWall, outside, mouths }: Layout): Pick<Layout, "grid" | "isWall"> {
  const isInside = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < grid.width && y < grid.height && !outside.has(y * grid.width + x);
  const landings = new Set(
    mouths.flatMap(({ x, y, out }) =>
      [-1, 0, 1].map((side) => `${x + DX[out] + DY[out] * side},${y + DY[out] + DX[out] * side}`)
    ),
  );
  return { grid, isWall: (x, y) => isInside(x, y) || isWall(x, y) || landings.has(`${x},${y}`) };
}
