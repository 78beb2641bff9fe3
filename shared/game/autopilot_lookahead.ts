import { type Direction, DIRECTIONS, opposite } from "../maze/direction.ts";
import { NO_TILE } from "../maze/maze.ts";
import { copyGame, type Game } from "./game.ts";
import type { InputLog } from "./input.ts";
import { pastCentre, tileAt } from "./motion.ts";
import { randomBelow } from "./random.ts";
import { step } from "./step.ts";

/** The most that one search plays, which bounds its cost on open floor. */
const SEARCH_TICKS = 1500;
const NO_INPUTS: InputLog = [];

/** Whether Wick stands on a tile's centre or passes it in the coming tick. */
export function isAtChoice(game: Game): boolean {
  const { pacman } = game.state;
  const past = pastCentre(pacman, pacman.dir);
  return pacman.holdTicks === 0 && past <= 0 && past + game.rules.pacmanSpeed(game) > 0;
}

/** The ways open to Wick, nearest the goal first. The seed breaks ties, so that games differ. */
export function rankedWays({ board, state }: Game, distances: Uint16Array): Direction[] {
  const tile = tileAt(board.maze, state.pacman);
  const next = (way: Direction) => board.paths.neighbour(tile, way);
  const shuffle = randomBelow({ seed: ~state.seed, draws: state.tick }, DIRECTIONS.length);
  return DIRECTIONS.filter((way) => next(way) !== NO_TILE)
    .sort((a, b) => distances[next(a)] - distances[next(b)] || (a ^ shuffle) - (b ^ shuffle));
}

/**
 * The clock, up to `horizon`, until which Wick can stay alive if he takes `way` and then turns
 * round only in dead ends. A plan that needed more turning round would look like dithering.
 */
export function survival(
  game: Game,
  way: Direction,
  distances: Uint16Array,
  horizon: number,
): number {
  let ticksLeft = SEARCH_TICKS;

  function follow(from: Game, way: Direction): number {
    const trial = copyGame(from);
    const { state } = trial;
    let ways = [way];
    while (ways.length <= 1) {
      state.pacman.wanted = ways[0] ?? opposite(state.pacman.dir);
      do {
        step(trial, NO_INPUTS);
        if (state.status === "dying" || --ticksLeft <= 0) return state.clock - 1;
        if (state.status !== "playing" || state.clock >= horizon) return horizon;
      } while (state.tick + 1 < state.holdEndsTick || !isAtChoice(trial));
      ways = rankedWays(trial, distances).filter((way) => way !== opposite(state.pacman.dir));
    }
    let best = 0;
    for (const way of ways) {
      best = Math.max(best, follow(trial, way));
      if (best >= horizon || ticksLeft <= 0) break;
    }
    return best;
  }

  return follow(game, way);
}
