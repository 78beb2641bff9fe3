import { signal } from "@preact/signals";
import { autopilot } from "../../shared/game/autopilot.ts";
import type { Game, RuleSet } from "../../shared/game/game.ts";
import { type Input, pacmanInput } from "../../shared/game/input.ts";
import { createGame } from "../../shared/game/round.ts";
import { hasEnded } from "../../shared/game/state.ts";
import type { Maze } from "../../shared/maze/maze.ts";
import type { Pause } from "../../shared/protocol/messages.ts";
import { Playhead } from "./playhead.ts";
import { randomSeed } from "./seed.ts";
import type { Session } from "./session.ts";
import { Stopwatch } from "./stopwatch.ts";
import type { View } from "./view.ts";

/** The game that plays itself behind the opening screen, over and over. */
export class Demo implements Session {
  readonly paused = signal<Pause | null>(null);
  readonly hasEnded = signal(false);
  readonly #stopwatch = new Stopwatch();
  #inputs: Input[] = [];
  #playhead: Playhead;

  constructor(readonly rules: RuleSet, readonly maze: Maze) {
    this.#playhead = this.#newGame();
  }

  get game(): Game {
    return this.#playhead.game;
  }

  view(nowMs: number): View {
    if (hasEnded(this.#playhead.game.state)) this.#playhead = this.#newGame();
    const ticks = this.#stopwatch.lap(nowMs, true);
    this.#playhead.advanceTo(this.#playhead.time + ticks, (game) => {
      const action = autopilot(game);
      if (action) this.#inputs.push(pacmanInput(game.state.tick, action));
    });
    return this.#playhead.view();
  }

  pause(): void {}

  resume(): void {}

  #newGame(): Playhead {
    const { rules, maze } = this;
    this.#inputs = [];
    return new Playhead(createGame({ rules, maze, seed: randomSeed(), lives: 3 }), this.#inputs);
  }
}
