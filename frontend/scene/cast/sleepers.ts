import { PlaneGeometry, SphereGeometry, Vector4 } from "three";
import { isFlashWhite } from "../../../shared/game/describe.ts";
import { STIR_TICKS } from "../../../shared/game/sleepers.ts";
import type { SleeperMode } from "../../../shared/game/state.ts";
import { DOWN, DX, DY } from "../../../shared/maze/direction.ts";
import { MAX_SLEEPERS } from "../../../shared/maze/garden.ts";
import type { Point } from "../../../shared/maze/maze.ts";
import type { View } from "../../play/view.ts";
import { clamp, ease, TURN } from "../easing.ts";
import { colourOf, type Drawable, drawable, type Lighting } from "../shading.ts";
import { catcherIn, clockOf, dyingShare, frightColour, presence } from "./acting.ts";
import { BRASS, IRON, IVORY } from "./crab.ts";
import { bothSides, buildModel, faceted, type Part, rod } from "./model.ts";

const COLOURS = { asleep: "#b894ac", waking: "#f0c070", following: "#ff7a9a" };

/** How a sleeper looks at one moment. It follows from the view alone. */
export interface SleeperLook extends Point {
  mode: SleeperMode;
  colour: string;
  heading: number;
  height: number;
  size: number;
  /** How far its pincers and eyes are out of its shell. */
  alertness: number;
  /** It is the last to have woken, and only just. */
  isStartled: boolean;
  gloating: number;
}

export function sleeperOnItsBed(bed: Point): SleeperLook {
  const still = { heading: 0, height: 0, size: 1, alertness: 0, isStartled: false, gloating: 0 };
  return { ...bed, ...still, mode: "asleep", colour: COLOURS.asleep };
}

export function sleeperLooks(view: View, cheering: number): SleeperLook[] {
  const catcher = catcherIn(view);
  const { sleepers = [] } = view.game.state;
  const latest = Math.max(...sleepers.map(({ mode, since }) => mode === "waking" ? since : -1));
  return sleepers.flatMap((sleeper, index) => {
    const { mode, since } = sleeper;
    if (mode === "gone") return [];
    const stir = mode === "waking" ? clamp((clockOf(view) - since) / STIR_TICKS) : 1;
    const dir = mode === "asleep" ? DOWN : sleeper.dir;
    return {
      ...view.sleepers[index],
      ...presence(dyingShare(view), cheering, sleeper === catcher),
      mode,
      colour: mode === "edible" ? frightColour(isFlashWhite(view.game)) : COLOURS[mode],
      heading: Math.atan2(DX[dir], DY[dir]),
      height: 2 * stir * (1 - stir),
      alertness: { asleep: 0, edible: 0, waking: 0.75 * ease(stir), following: 1 }[mode],
      isStartled: stir < 1 && since === latest,
    };
  });
}

/** A small wind-up crab. It draws in its pincers and eyes, which glow, to sleep. */
function parts(joint: number): Part[] {
  const shell = faceted(new SphereGeometry(1, 6, 2, 0, TURN, 0, 1.8));
  const spike = faceted(rod(1, 1, 0, 3));
  const slit = new PlaneGeometry();
  return [
    { shape: shell, colour: 1, size: [0.42, 0.34, 0.38] } as Part,
    ...bothSides((side) => [
      // Half of its key, and a closed eye.
      {
        shape: spike,
        colour: BRASS,
        size: [0.09, 0.24, 0.05],
        turn: [-0.5, 0, side * 2],
        at: [side * 0.2, 0.45, -0.12],
      },
      {
        shape: slit,
        colour: IRON,
        size: [0.17, 0.06, 1],
        turn: [-0.6, 0, side * 0.25],
        at: [side * 0.11, 0.17, 0.31],
      },
      {
        shape: spike,
        colour: IVORY,
        glow: 1,
        size: [0.13, 0.42, 0.13],
        turn: [1.2, 0, -side * 0.2],
        at: [side * 0.32, 0.02, 0.16],
      },
      {
        shape: spike,
        colour: "#fff",
        glow: 1,
        size: [0.08, 0.26, 0.08],
        at: [side * 0.12, 0.26, 0.17],
      },
      {
        shape: spike,
        colour: 0.9,
        size: [0.1, 0.42, 0.2],
        turn: [0, side * -0.5, -side * 1.9],
        at: [side * 0.3, 0.04, 0.05],
      },
    ]),
  ].map((part) => ({ ...part, joint }));
}

/** All the sleepers, in one draw call. */
export class Sleepers {
  readonly mesh: Drawable;
  /** For each: x, height, y and heading. */
  readonly #places = Array.from({ length: MAX_SLEEPERS }, () => new Vector4());
  /** For each: its colour, and its size. */
  readonly #tints = this.#places.map(() => new Vector4());
  readonly #alertness = this.#places.map(() => 0);

  constructor(lighting: Lighting) {
    const model = buildModel(this.#places.flatMap((_, index) => parts(index)));
    this.mesh = drawable(model, "figures", lighting, {
      uniforms: {
        places: { value: this.#places },
        tints: { value: this.#tints },
        alertness: { value: this.#alertness },
      },
      shared: "flat varying vec3 lit;",
      vertexShader: `attribute vec4 paint;
        attribute vec2 rigging;
        uniform vec4 places[${MAX_SLEEPERS}], tints[${MAX_SLEEPERS}];
        uniform float alertness[${MAX_SLEEPERS}];
        void main() {
          int which = int(rigging.x);
          vec4 place = places[which], tint = tints[which];
          float c = cos(place.w), s = sin(place.w);
          mat3 turn = mat3(c, 0., -s, 0., 1., 0., s, 0., c);
          vec3 p = turn * position * mix(1., alertness[which], paint.a) * tint.w;
          vec3 base = paint.rgb * mix(vec3(1.), tint.rgb, rigging.y);
          lit = base * mix(.55 + .55 * dot(turn * normal, MOON), 1., paint.a);
          gl_Position = project(p + place.xyz);
        }`,
      fragmentShader: "void main() { gl_FragColor = vec4(lit, 1.); }",
    });
  }

  /** `seconds` makes them breathe and scuttle. */
  show(looks: readonly SleeperLook[], seconds: number): void {
    looks.forEach(({ x, y, height, heading, size, colour, mode, alertness }, index) => {
      const breath = mode === "asleep" ? 0.05 * Math.sin(seconds * 2 + x + y) : 0;
      const waddle = 0.25 * alertness * Math.sin((x + y) * TURN);
      this.#places[index].set(x, 0.36 + height, y, heading + waddle);
      this.#tints[index].fromArray([...colourOf(colour).toArray(), size * (1 + breath)]);
      this.#alertness[index] = alertness;
    });
    const { geometry, material } = this.mesh;
    geometry.setDrawRange(0, looks.length * geometry.index!.count / MAX_SLEEPERS);
    material.visible = looks.length > 0;
  }
}
