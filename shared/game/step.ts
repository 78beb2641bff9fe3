import { directionNamed } from "../maze/direction.ts";
import { eatPellet, meetGhosts, settleFruit } from "./eating.ts";
import type { Game } from "./game.ts";
import type { Input, InputLog } from "./input.ts";
import { moveGhosts, runPackTimers } from "./pack.ts";
import { movePacman } from "./pacman.ts";
import { clearBoard, endInterlude, loseLife } from "./round.ts";
import { hasEnded } from "./state.ts";

/** Advances a game by one tick, in place. A game that has ended stays as it is. */
export function step(game: Game, inputs: InputLog): void {
  const { state } = game;
  if (game.events.length > 0) game.events = [];
  if (hasEnded(state)) return;

  // One input a tick, so that the first of two quick presses is not lost.
  const input = inputs.at(state.inputsTaken);
  const isDue = input !== undefined && input.tick <= state.tick;
  state.tick++;
  if (state.status !== "playing" && state.tick >= state.statusEndsTick) endInterlude(game);
  if (isDue) take(game, input);
  if (state.status !== "playing" || state.tick < state.holdEndsTick) return;

  play(game);
  game.rules.afterPlay?.(game);
  state.clock++;
}

function take(game: Game, { action }: Input): void {
  const { state } = game;
  state.inputsTaken++;
  if (action !== "power") state.pacman.wanted = directionNamed(action);
  else if (state.status === "playing") game.rules.usePower?.(game);
}

function play(game: Game): void {
  runPackTimers(game);
  movePacman(game);
  eatPellet(game);
  settleFruit(game);
  if (game.state.pelletsLeft === 0) return clearBoard(game);
  // Checked after each side's move, so that nobody swaps through anybody.
  if (meetGhosts(game)) return loseLife(game);
  moveGhosts(game);
  if (meetGhosts(game)) loseLife(game);
}
