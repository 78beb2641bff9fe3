import type { Grid, Point } from "../../../shared/maze/maze.ts";
import { shorter, TURN } from "../easing.ts";
import { freeSize, type Pose, type Viewport } from "./pose.ts";

const LAG_MS = 70;
const TURN_MS = 85;
/** A longer move than this, plus what top speed explains, is a jump: the camera cuts. */
const JUMP_TILES = 2;
const TOP_TILES_PER_MS = 0.05;

/** The eye is always far above the walls, so it cannot enter one. */
const EYE_TILES = 11;
const BEHIND = { pitch: 0.78, lead: 2.2 };
const NORTH_UP = { pitch: 1.02, lead: -0.3 };
const LEAST_TILES_ACROSS = 10;
const LEAST_TILES_DOWN = 10.2;

/** Follows the player. Its damping is solved exactly, so it is the same at any frame rate. */
export class Chase {
  #player: Point | null = null;
  /** Kept as an offset from the player, so that it goes through a tunnel with him. */
  #lag = { x: 0, y: 0 };
  #heading = 0;
  /** The yaw's distance from the heading, and how fast that changes. */
  #swing = 0;
  #spin = 0;

  get isMoving(): boolean {
    const { x, y } = this.#lag;
    return Math.hypot(x, y, this.#swing, this.#spin * TURN_MS) > 0.001;
  }

  follow(grid: Pick<Grid, "width" | "height">, player: Point, heading: number, ms: number): void {
    const dx = shorter(player.x - (this.#player?.x ?? NaN), grid.width);
    const dy = shorter(player.y - (this.#player?.y ?? NaN), grid.height);
    if (Math.hypot(dx, dy) <= JUMP_TILES + TOP_TILES_PER_MS * ms) {
      this.#trail(dx, dy, ms);
      this.#turn(heading, ms);
    } else {
      this.#lag = { x: 0, y: 0 };
      this.#swing = this.#spin = 0;
    }
    this.#player = player;
    this.#heading = heading;
  }

  pose(viewport: Viewport, northUp: boolean): Pose {
    const { pitch, lead } = northUp ? NORTH_UP : BEHIND;
    const { width, height } = freeSize(viewport);
    const { x, y } = this.#player ?? { x: 0, y: 0 };
    const yaw = this.#heading + this.#swing;
    const pixelsPerTile = Math.min(width / LEAST_TILES_ACROSS, height / LEAST_TILES_DOWN);
    // A tall window shows more tiles; the eye backs off so that the lens gets no wider.
    const tallness = Math.sqrt(height / pixelsPerTile / LEAST_TILES_DOWN);
    return {
      x: x + this.#lag.x - Math.sin(yaw) * lead,
      y: y + this.#lag.y - Math.cos(yaw) * lead,
      yaw,
      pitch,
      pixelsPerTile,
      perspective: 1 / (EYE_TILES * tallness),
    };
  }

  #trail(dx: number, dy: number, ms: number): void {
    const kept = Math.exp(-ms / LAG_MS);
    const behind = ms > 0 ? (1 - kept) * LAG_MS / ms : 1;
    this.#lag = { x: this.#lag.x * kept - dx * behind, y: this.#lag.y * kept - dy * behind };
  }

  /** A critically damped spring. */
  #turn(heading: number, ms: number): void {
    const swing = shorter(this.#swing + this.#heading - heading, TURN);
    const push = (this.#spin + swing / TURN_MS) * ms;
    const kept = Math.exp(-ms / TURN_MS);
    this.#swing = (swing + push) * kept;
    this.#spin = (this.#spin - push / TURN_MS) * kept;
  }
}
