import { autopilot } from "../../shared/game/autopilot.ts";
import { describe } from "../../shared/game/describe.ts";
import type { Game, Setup } from "../../shared/game/game.ts";
import { type Input, pacmanInput } from "../../shared/game/input.ts";
import { createGame } from "../../shared/game/round.ts";
import { hasEnded } from "../../shared/game/state.ts";
import { step } from "../../shared/game/step.ts";
import { createReplay, type Replay } from "../../shared/replay/replay.ts";

/** A write for each line would take longer than the game. */
const CHUNK_LENGTH = 64 * 1024;

/** A game to play. It comes out the same each time. */
export interface Script {
  setup: Setup;
  inputs: readonly Input[];
  ticks: number;
  usesAutopilot?: boolean;
}

class Run {
  readonly game: Game;
  readonly log: Input[] = [];
  readonly #script: Script;
  #scripted = 0;

  constructor(script: Script) {
    this.#script = script;
    this.game = createGame(script.setup);
  }

  /** Plays one tick. False if there is none left to play. */
  advance(): boolean {
    const { inputs, ticks, usesAutopilot } = this.#script;
    const { game, game: { state }, log } = this;
    if (state.tick >= ticks || hasEnded(state)) return false;
    while (inputs.at(this.#scripted)?.tick === state.tick) log.push(inputs[this.#scripted++]);
    const action = usesAutopilot && log.length === state.inputsTaken && autopilot(game);
    if (action) log.push(pacmanInput(state.tick, action));
    step(game, log);
    return true;
  }
}

export function record(script: Script): Replay {
  const run = new Run(script);
  while (run.advance());
  return createReplay(script.setup, run.log, run.game.state);
}

/** The game's last line, or with `isTraced` one for every tick, in chunks of whole lines. */
export function* output(script: Script, isTraced: boolean): Generator<string> {
  const run = new Run(script);
  const line = () => `${JSON.stringify(describe(run.game))}\n`;
  let chunk = "";
  while (run.advance()) {
    if (isTraced) chunk += line();
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield isTraced ? chunk : line();
}
