import { isFlashWhite } from "../../../shared/game/describe.ts";
import { GRACE_TICKS, modeOf, placeOf, REVIVE_TICKS } from "../../../shared/game/ghost_modes.ts";
import { INTERLUDE_TICKS } from "../../../shared/game/round.ts";
import type { Ghost } from "../../../shared/game/state.ts";
import { DX, DY } from "../../../shared/maze/direction.ts";
import type { Point } from "../../../shared/maze/maze.ts";
import type { View } from "../../play/view.ts";
import { clamp, ease, mix } from "../easing.ts";
import type { Opening } from "../maze/layout.ts";
import { ghostColour } from "../palette.ts";

const FRIGHTENED_COLOUR = "#6f87ad";
const FLASH_COLOUR = "#d5dcea";
const HOP_HEIGHT = 1.5;
/** The hop is over a little before the ghost can kill. */
const HOP_TICKS = GRACE_TICKS * 0.85;

/** How a ghost looks at one moment. It follows from the view alone. */
export interface GhostLook extends Point {
  index: number;
  colour: string;
  height: number;
  /** 0 when it is not to be seen. */
  size: number;
  /** 0 when it has been eaten, and 1 when whole. */
  body: number;
  isFrightened: boolean;
  isDangerous: boolean;
}

/** From 0 to 1 through `ready`, `dying` or `cleared`. */
export function interludeShare({ game, time }: View): number {
  return clamp(1 - (game.state.statusEndsTick - time) / INTERLUDE_TICKS);
}

export function dyingShare(view: View): number {
  const { status } = view.game.state;
  return status === "dying" ? interludeShare(view) : Number(status === "over");
}

/** Actors dwindle into a tunnel's mouth and grow out of the other, so that they never jump. */
export function tunnelSize(mouths: readonly Opening[], { x, y }: Point): number {
  let size = 1;
  for (const mouth of mouths) {
    const [dx, dy] = [x - mouth.x, y - mouth.y];
    if (Math.abs(dx * DY[mouth.out] + dy * DX[mouth.out]) > 0.5) continue;
    size = Math.min(size, 1 - 0.8 * ease(dx * DX[mouth.out] + dy * DY[mouth.out], 0, 0.5));
  }
  return size;
}

/** `cheering` is how far along the celebration of a cleared board is. */
export function ghostLook(view: View, ghost: Ghost, cheering: number): GhostLook {
  const { game, time } = view;
  const { state, rules } = game;
  const isRunning = state.status === "playing" && state.tick >= state.holdEndsTick;
  const clock = state.clock - (isRunning ? state.tick - time : 0);
  const { den } = placeOf(game, ghost);
  const { isEaten, isSolid } = modeOf(ghost);
  const isFrightened = ghost.frightened && !isEaten;
  const isHopping = ghost.harmlessUntil > 0 && ghost.mode === "roaming";
  const hop = isHopping ? clamp((clock - ghost.harmlessUntil + GRACE_TICKS) / HOP_TICKS) : 1;
  const { x, y } = view.ghosts[ghost.index];
  const from = den ?? { x, y };
  const arrived = den ? 1 : ghost.mode === "waiting" ? 0 : ease(hop);
  const frightColour = isFlashWhite(game) ? FLASH_COLOUR : FRIGHTENED_COLOUR;
  return {
    index: ghost.index,
    x: hop < 1 ? mix(from.x, x, hop) : x,
    y: hop < 1 ? mix(from.y, y, hop) : y,
    height: HOP_HEIGHT * 4 * hop * (1 - hop),
    size: arrived * (1 - ease(dyingShare(view), 0.12, 0.25)) * (1 - ease(cheering, 0, 0.15)),
    body: ghost.mode === "reviving" ? ease(clock - ghost.since, 0, REVIVE_TICKS) : Number(!isEaten),
    colour: isFrightened ? frightColour : ghostColour(rules.ghosts[ghost.index].name),
    isFrightened,
    isDangerous: isSolid && !isFrightened,
  };
}
