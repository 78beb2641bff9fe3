import { Camera, Frustum, Matrix4, Sphere, Vector3 } from "three";
import type { Grid, Point } from "../../../shared/maze/maze.ts";
import type { View } from "../../play/view.ts";
import { clamp, ease, mix, TURN } from "../easing.ts";
import type { Insets, StageSettings } from "../settings.ts";
import type { Lighting } from "../shading.ts";
import { Chase } from "./chase.ts";
import { overviewPose } from "./overview.ts";
import { applyPose, blendPoses, type Pose, type Viewport } from "./pose.ts";

const FLIGHT_MS = 650;
const INSET_MS = 90;
const EDGES = ["top", "right", "bottom", "left"] as const;
const FOG_PER_SQUARE_TILE = 1 / 620;

/** The one camera that is drawn with: either of the two, or in flight between them. */
export class Rig {
  readonly camera = new Camera();
  readonly frustum = new Frustum();
  readonly viewport: Viewport = { width: 1, height: 1, top: 0, right: 0, bottom: 0, left: 0 };
  insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  pixelsPerTile = 1;
  readonly #lighting: Lighting;
  readonly #chase = new Chase();
  #flight = 0;
  #hasMoved = false;

  constructor(lighting: Lighting) {
    this.#lighting = lighting;
  }

  /** 0 in the orthographic view and 1 in the chase view. */
  get chaseShare(): number {
    return ease(this.#flight);
  }

  /** Whether anything within `reach` tiles of a point may be in view. */
  sees({ x, y, height }: Point & { height: number }, reach: number): boolean {
    return this.frustum.intersectsSphere(new Sphere(new Vector3(x, height, y), reach));
  }

  /** True while the camera has further to go. */
  follow(view: View, settings: StageSettings, ms: number): boolean {
    const { board: { maze }, state: { pacman } } = view.game;
    const cuts = settings.reducedMotion || !this.#hasMoved;
    const goal = settings.camera === "chase" ? 1 : 0;
    const stride = cuts ? 1 : ms / FLIGHT_MS;
    this.#flight = clamp(goal, this.#flight - stride, this.#flight + stride);
    this.#chase.follow(maze, view.pacman, settings.northUp ? 0 : pacman.dir * TURN / 4, ms);
    const isReframing = this.#reframe(cuts ? Infinity : ms);
    const chase = this.#chase.pose(this.viewport, settings.northUp);
    this.#apply(blendPoses(overviewPose(maze, this.viewport), chase, this.chaseShare));
    return isReframing || this.#flight !== goal || (goal === 1 && this.#chase.isMoving);
  }

  /** Shows a whole grid, with nobody to follow. True while the camera has further to go. */
  survey(grid: Grid, settings: StageSettings, ms: number): boolean {
    this.#flight = 0;
    const isReframing = this.#reframe(settings.reducedMotion || !this.#hasMoved ? Infinity : ms);
    this.#apply(overviewPose(grid, this.viewport));
    return isReframing;
  }

  #reframe(ms: number): boolean {
    const { viewport, insets } = this;
    for (const edge of EDGES) {
      const eased = mix(insets[edge], viewport[edge], Math.exp(-ms / INSET_MS));
      viewport[edge] = Math.abs(eased - insets[edge]) < 0.5 ? insets[edge] : eased;
    }
    return EDGES.some((edge) => viewport[edge] !== insets[edge]);
  }

  #apply(pose: Pose): void {
    const { x, y, perspective } = pose;
    applyPose(this.camera, pose, this.viewport);
    const { projectionMatrix, matrixWorldInverse } = this.camera;
    this.frustum.setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse),
    );
    const [backX, backY, backZ] = this.camera.matrixWorld.elements.slice(8);
    const { eye, fog } = this.#lighting;
    eye.value.set(backX + x * perspective, backY, backZ + y * perspective, perspective);
    fog.value.set(x, y, FOG_PER_SQUARE_TILE * this.chaseShare ** 4);
    this.pixelsPerTile = pose.pixelsPerTile;
    this.#hasMoved = true;
  }
}
