import { type Direction, DIRECTION_NAMES, opposite } from "../maze/direction.ts";
import { distancesToGoal } from "./autopilot_goal.ts";
import { isAtChoice, rankedWays, survival } from "./autopilot_lookahead.ts";
import { copyGame, type Game } from "./game.ts";
import type { Action } from "./input.ts";
import { tileAt } from "./motion.ts";
import { seconds } from "./units.ts";

const LOOKAHEAD_TICKS = seconds(3);
/** How much shorter the way back has to be before he turns round for it. */
const REVERSAL_TILES = 2;
/** For each tile of the maze. A life that lasts longer is a stand-off, and he stops dodging. */
const PATIENCE_TICKS = seconds(1);
const POWER_CHECK_TICKS = seconds(0.5);

/**
 * What to press on this tick, or null. It heads for the nearest thing worth eating, by the first
 * way that it lives through when it plays a copy of the game a few seconds on.
 */
export function autopilot(game: Game): Action | null {
  const { state } = game;
  if (state.status !== "playing" || state.tick + 1 < state.holdEndsTick) return null;
  if (isAtChoice(game)) {
    const way = chooseWay(game);
    if (way !== state.pacman.wanted) return DIRECTION_NAMES[way];
  }
  return state.clock % POWER_CHECK_TICKS === 0 && hasPower(game) ? "power" : null;
}

function chooseWay(game: Game): Direction {
  const { board, state } = game;
  const distances = distancesToGoal(game);
  const back = board.paths.neighbour(tileAt(board.maze, state.pacman), opposite(state.pacman.dir));
  if (back in distances) distances[back] += REVERSAL_TILES;
  const ways = rankedWays(game, distances);
  if (ways.length === 1 || state.clock > PATIENCE_TICKS * board.reachableTiles.length) {
    return ways[0];
  }

  const horizon = state.clock + LOOKAHEAD_TICKS;
  let best = { way: state.pacman.dir, livesUntil: 0 };
  for (const way of ways) {
    const livesUntil = survival(game, way, distances, horizon);
    if (livesUntil >= horizon) return way;
    if (livesUntil > best.livesUntil) best = { way, livesUntil };
  }
  return best.way;
}

function hasPower(game: Game): boolean {
  if (!game.rules.usePower) return false;
  const trial = copyGame(game);
  game.rules.usePower(trial);
  return trial.events.length > 0;
}
