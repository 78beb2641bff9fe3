import { DOWN, LEFT, opposite, RIGHT, UP } from "../maze/direction.ts";
import type { Point } from "../maze/maze.ts";
import type { Game } from "./game.ts";
import { isOpen, pastCentre, shift, tileAt } from "./motion.ts";
import type { Ghost } from "./state.ts";
import { chooseWay, type Steering } from "./steering.ts";
import { UNITS_PER_TILE } from "./units.ts";

export interface Walker extends Steering {
  /** Asked on each tile's centre. */
  hasArrived?(game: Game, ghost: Ghost): boolean;
}

/** One tick along the corridors. True if it stopped because it has arrived. */
export function walk(game: Game, ghost: Ghost, walker: Walker): boolean {
  const { maze } = game.board;
  let units = game.rules.ghostSpeed(game, ghost);
  const past = pastCentre(ghost, ghost.dir);
  const toCentre = past > 0 ? UNITS_PER_TILE - past : 0 - past;
  if (toCentre < units) {
    shift(maze, ghost, ghost.dir, toCentre);
    units -= toCentre;
    if (walker.hasArrived?.(game, ghost)) return true;
    const way = chooseWay(game, ghost, walker);
    if (way === null) return false;
    ghost.dir = way;
  }
  shift(maze, ghost, ghost.dir, units);
  return false;
}

/** A tick of walking for a ghost that owes a reversal. */
export function walkReversing(game: Game, ghost: Ghost, walker: Walker): void {
  const { board, rules } = game;
  if (rules.reversesLate) {
    const tile = tileAt(board.maze, ghost);
    walk(game, ghost, walker);
    if (tileAt(board.maze, ghost) !== tile) turnAround(ghost);
    return;
  }
  turnAround(ghost);
  // On a centre, `walk` would choose afresh and might turn aside instead of going back.
  if (pastCentre(ghost, ghost.dir) === 0 && isOpen(board, ghost, ghost.dir)) {
    shift(board.maze, ghost, ghost.dir, rules.ghostSpeed(game, ghost));
  } else {
    walk(game, ghost, walker);
  }
}

function turnAround(ghost: Ghost): void {
  ghost.dir = opposite(ghost.dir);
  ghost.reversing = false;
}

/** One tick along a route through the pen, forwards or backwards. True at its end. */
export function followRoute(
  game: Game,
  ghost: Ghost,
  route: readonly Point[],
  stride: 1 | -1,
): boolean {
  let units = game.rules.ghostSpeed(game, ghost);
  while (ghost.waypoint >= 0 && ghost.waypoint < route.length) {
    const dx = route[ghost.waypoint].x * UNITS_PER_TILE - ghost.x | 0;
    const dy = route[ghost.waypoint].y * UNITS_PER_TILE - ghost.y | 0;
    if (dx === 0 && dy === 0) {
      ghost.waypoint += stride;
      continue;
    }
    if (units === 0) return false;
    ghost.dir = dx < 0 ? LEFT : dx > 0 ? RIGHT : dy < 0 ? UP : DOWN;
    const stretch = Math.min(units, Math.abs(dx || dy));
    shift(game.board.maze, ghost, ghost.dir, stretch);
    units -= stretch;
  }
  return true;
}
