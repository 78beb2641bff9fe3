import { BufferGeometry, Color, Float32BufferAttribute, Triangle, Vector3 } from "three";
import type { Point } from "../../../shared/maze/maze.ts";
import { indexed } from "../indexed.ts";
import { type Drawable, drawable, type Lighting, MOON } from "../shading.ts";
import type { Shape } from "./shapes.ts";

export interface Planting extends Point {
  level?: number;
  size?: number;
  turn?: number;
  /** How far it bends in the wind, for each tile of its height. */
  sway?: number;
  /** From 0 to 1: it rides the current, rises and sinks, and is this far along. */
  drift?: number;
  /** The share of it that ripples like water. */
  wet?: number;
  /** Changes each colour, as distance does. */
  tint?(colour: Color): void;
}

/** Gathers shapes into one mesh. They stand still, so their light is worked out once, here. */
export class Planter {
  readonly #positions: number[] = [];
  readonly #paints: number[] = [];
  readonly #motions: number[] = [];
  readonly #corners = [new Vector3(), new Vector3(), new Vector3()];
  readonly #normal = new Vector3();
  readonly #paint = new Color();

  add(shape: Shape, planting: Planting): void {
    const { x, y, level = 0, size = 1, turn = 0, sway = 0, drift = 0, wet = 0, tint } = planting;
    const [cos, sin] = [Math.cos(turn) * size, Math.sin(turn) * size];
    const [a, b, c] = this.#corners;
    for (const { corners, glows } of shape) {
      corners.forEach(({ at }, index) =>
        this.#corners[index]
          .set(x + at.x * cos + at.z * sin, level + at.y * size, y + at.z * cos - at.x * sin)
      );
      const facing = Triangle.getNormal(a, b, c, this.#normal).dot(MOON);
      const light = glows ? 1 : 0.45 + 0.65 * Math.max(0, facing);
      this.#corners.forEach((point, index) => {
        const paint = this.#paint.copy(corners[index].colour).multiplyScalar(light);
        tint?.(paint);
        this.#positions.push(point.x, point.y, point.z);
        this.#paints.push(paint.r, paint.g, paint.b);
        this.#motions.push(sway * (point.y - level), drift, wet);
      });
    }
  }

  geometry(): BufferGeometry {
    const triangles = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.#positions, 3))
      .setAttribute("paint", new Float32BufferAttribute(this.#paints, 3))
      .setAttribute("motion", new Float32BufferAttribute(this.#motions, 3));
    return indexed(triangles);
  }
}

/** How far a drifting shape travels either way. */
export const DRIFT_TILES = 1.2;

/** The dark hides this share of the landscape. Fully lit, it would frame a black rectangle. */
const LANDSCAPE_DARKENING = 0.7;

/** Draws what a planter has gathered. `flow` is how fast its water runs southwards. */
export function planted(
  geometry: BufferGeometry,
  flow: number,
  isRich: boolean,
  lighting: Lighting,
): Drawable {
  return drawable(geometry, "scenery", lighting, {
    defines: { RICH: isRich },
    uniforms: {
      rise: { value: 1 },
      flow: { value: flow },
      darkening: { value: LANDSCAPE_DARKENING },
    },
    shared: `varying vec3 lit;
      #ifdef RICH
      varying vec3 water;
      #endif`,
    vertexShader: `attribute vec3 paint, motion;
      uniform float rise, flow, darkening;
      void main() {
        vec3 p = position;
        if (p.y > 0.) p.y *= rise;
        p.x += motion.x * sin(seconds * 1.3 + p.x * .5 + p.z * .3);
        if (motion.y > 0.) {
          float along = fract(motion.y + seconds * .4) * 2. - 1.;
          p.z += along * ${DRIFT_TILES};
          p.y -= along * along * .12;
        }
        lit = mix(fogged(washed(paint), p), gloom.rgb, darkening * unseen(p.xz));
        #ifdef RICH
        water = vec3(p.x, (p.z - seconds * flow) / (1. + flow), motion.z);
        #endif
        gl_Position = project(p);
      }`,
    fragmentShader: `void main() {
        vec3 c = lit;
        #ifdef RICH
        c *= 1. + water.z * .3 * ripples(water.xy * 1.1);
        #endif
        gl_FragColor = vec4(c, 1.);
      }`,
  });
}
