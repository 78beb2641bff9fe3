import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  SphereGeometry,
  TorusGeometry,
} from "three";
import type { Point } from "../../../shared/maze/maze.ts";
import { TURN } from "../easing.ts";
import type { Figure } from "./figure.ts";
import { ball, bothSides, buildModel, faceted, type Part, rod } from "./model.ts";

const [SHELL, KEY, FLAG, GLARE, STARE] = [1, 2, 3, 4, 5];
const CLAW = { 1: 6, [-1]: 7 };
/** Two sets of three legs, which step by turns. */
const LEGS = [8, 9];
const STEPS_PER_TILE = 0.7;
export const BRASS = "#ffd27a";
/** Bright pincers say "dangerous" whatever colours the player can see. */
export const IVORY = "#fff0dc";
export const IRON = "#1b1a26";

/** A wind-up crab: a faceted shell, a visor, two claws, six legs and a key in its back. */
export function crabModel(segments: number): BufferGeometry {
  return buildModel([...bodyParts(segments), ...legParts(), ...trimParts(segments)]);
}

/** Enough of it for a flat shape. */
export function crabOutline(segments: number): BufferGeometry {
  return buildModel(bodyParts(segments));
}

function bodyParts(segments: number): Part[] {
  const shell = faceted(new SphereGeometry(1, 8, 3, TURN / 16, TURN, 0, Math.PI / 2));
  const skirt = faceted(new CylinderGeometry(1, 0.7, 1, 8, 1, true, TURN / 16));
  const pincer = faceted(rod(1, 1, 0, 4));
  return [
    { shape: shell, colour: 1, glow: 0.15, size: [0.56, 0.36, 0.47], joint: SHELL },
    { shape: skirt, colour: 0.45, size: [0.56, 0.16, 0.47], at: [0, -0.08, 0], joint: SHELL },
    ...bothSides((side) => [
      {
        shape: ball(segments / 2),
        colour: 1,
        glow: 0.15,
        size: [0.17, 0.14, 0.2],
        at: [0, 0, 0.12],
        joint: CLAW[side],
      },
      {
        shape: pincer,
        colour: IVORY,
        glow: 0.75,
        size: [0.1, 0.36, 0.1],
        turn: [Math.PI / 2, 0, side * 0.15],
        at: [side * 0.08, 0, 0.2],
        joint: CLAW[side],
      },
      {
        shape: pincer,
        colour: IVORY,
        glow: 0.75,
        size: [0.07, 0.25, 0.07],
        turn: [Math.PI / 2, 0, side * 0.45],
        at: [-side * 0.07, 0, 0.2],
        joint: CLAW[side],
      },
    ]),
  ];
}

function legParts(): Part[] {
  return bothSides((side) =>
    [0, 1, 2].map((leg) => ({
      shape: rod(0.55, 0.085, 0.02, 3),
      colour: 0.8,
      turn: [0, side * leg * 0.42, -side * 2.45],
      at: [side * (0.42 - leg * leg * 0.025), 0, 0.05 - leg * 0.16],
      joint: LEGS[(leg + (side + 1) / 2) % 2],
    }))
  );
}

function trimParts(segments: number): Part[] {
  const band = faceted(new CylinderGeometry(0.95, 1, 1, 8, 1, true, TURN / 16));
  const [box, bead] = [new BoxGeometry(), ball(segments / 2)];
  const hoop = (radius: number, thickness: number) =>
    new TorusGeometry(radius, thickness, Math.ceil(segments / 4), segments / 2 + 1);
  return [
    { shape: band, colour: BRASS, glow: 0.2, size: [0.585, 0.05, 0.495], joint: SHELL },
    {
      shape: ball(segments * 0.7),
      colour: IRON,
      size: [0.36, 0.17, 0.2],
      turn: [-0.5, 0, 0],
      at: [0, 0.16, 0.25],
      joint: SHELL,
    },
    { shape: rod(0.26, 0.04, 0.04, 4), colour: BRASS, glow: 0.4, at: [0, -0.22, 0], joint: KEY },
    { shape: rod(0.8, 0.025, 0.025, 3), colour: BRASS, joint: FLAG },
    {
      shape: box,
      colour: "#fff",
      glow: 0.7,
      size: [0.46, 0.3, 0.02],
      turn: [-0.5, 0, 0],
      at: [0.24, 0.64, 0],
      joint: FLAG,
    },
    ...bothSides((side) => [
      {
        shape: hoop(0.11, 0.04),
        colour: 1.35,
        glow: 0.5,
        turn: [-0.5 * side, 0, 0],
        at: [side * 0.14, 0.07, 0],
        joint: KEY,
      },
      {
        shape: bead,
        colour: "#fff6d8",
        glow: 1,
        size: [0.115, 0.055, 0.04],
        turn: [-0.75, side * 0.2, side * 0.4],
        at: [side * 0.14, 0.27, 0.37],
        joint: GLARE,
      },
      {
        shape: hoop(0.075, 0.028),
        colour: "#9dfcff",
        glow: 1,
        turn: [-0.75, 0, 0],
        at: [side * 0.13, 0.28, 0.39],
        joint: STARE,
      },
    ]),
  ];
}

export interface CrabPose extends Point {
  heading: number;
  /** The flag shows its face to the camera. */
  cameraYaw: number;
  seconds: number;
  size: number;
  /** Off the floor, in a hop. */
  height: number;
  /** It crouches, hides its claws, stares, and waves a white flag. */
  isFrightened: boolean;
  /** How much there is of it besides the key, which flies home alone once it has been caught. */
  body: number;
}

export function poseCrab(figure: Figure, pose: CrabPose): void {
  const { x, y, heading, cameraYaw, seconds, size, height, isFrightened, body } = pose;
  const { joints } = figure;
  const step = Math.sin((x + y) * STEPS_PER_TILE * TURN);
  const fear = Number(isFrightened);
  joints[SHELL].scale.setScalar(body);
  joints[GLARE].scale.setScalar(body * (1 - fear));
  joints[STARE].scale.setScalar(body * fear);
  LEGS.forEach((legs, set) => {
    joints[legs].rotation.y = step * (set ? 0.22 : -0.22);
    joints[legs].scale.setScalar(body * (1 - 0.15 * fear));
  });
  for (const side of [1, -1] as const) {
    const claw = joints[CLAW[side]];
    const snap = Math.sin(seconds * 8 + side);
    claw.position.set(side * (0.44 - 0.1 * fear), 0.06 - 0.08 * fear, 0.22);
    claw.rotation.set(-(0.3 + 0.16 * snap) * (1 - fear), side * (0.1 * snap - 1.3 * fear), 0);
    claw.scale.setScalar(body * (1 - 0.4 * fear));
  }
  joints[KEY].position.set(0, 0.52 - 0.1 * (1 - body), -0.08);
  joints[KEY].rotation.y = seconds * (body === 0 ? 11 : 4);
  joints[KEY].scale.setScalar((1.9 - 0.9 * body) * (1 - fear * body));
  joints[FLAG].position.set(0, 0.28, -0.08);

  joints[FLAG].rotation.set(
    0,
    0.4 * Math.sin(seconds * 6) + cameraYaw - heading,
    0.3 * Math.sin(seconds * 7),
  );
  joints[FLAG].scale.setScalar(body * fear);
  joints[0].rotation.set(
    -0.12 * (1 - fear),
    heading + 0.08 * fear * Math.sin(seconds * 30),
    0.05 * step,
  );
  figure.place(x, 0.48 - 0.08 * fear + height, y, 1.02 * size);
}
