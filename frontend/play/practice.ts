import { signal } from "@preact/signals";
import type { Game, Setup } from "../../shared/game/game.ts";
import { type Action, emptyLogs, type Input } from "../../shared/game/input.ts";
import { createGame } from "../../shared/game/round.ts";
import { hasEnded } from "../../shared/game/state.ts";
import { seconds } from "../../shared/game/units.ts";
import type { Pause } from "../../shared/protocol/messages.ts";
import { createReplay, type Replay } from "../../shared/replay/replay.ts";
import { beatsIn, SHORT_COUNTDOWN_TICKS } from "./countdown.ts";
import { Keyframes } from "./keyframes.ts";
import type { Playhead } from "./playhead.ts";
import { Presses } from "./presses.ts";
import { randomSeed } from "./seed.ts";
import type { Session } from "./session.ts";
import { Stopwatch } from "./stopwatch.ts";
import type { View } from "./view.ts";

const REWINDABLE_TICKS = seconds(15);
const REWIND_SPEED = 2;
const SLOW_SPEED = 0.4;

/** A game to learn in. It records no score, so it needs no server and can bend time. */
export class Practice implements Session {
  readonly kind = "practice";
  readonly paused = signal<Pause | null>(null);
  readonly hasEnded = signal(false);
  readonly countdown = signal(0);
  readonly isSlow = signal(false);
  readonly isRewinding = signal(false);
  readonly #inputs: Input[][];
  readonly #stopwatch = new Stopwatch();
  readonly #keyframes: Keyframes;
  #playhead: Playhead;
  #presses: Presses;
  #earliest = 0;
  #countdownTicks = 0;

  constructor(readonly setup: Setup) {
    this.#inputs = emptyLogs(setup.players);
    this.#keyframes = new Keyframes(createGame(setup), this.#inputs, seconds(1));
    this.#playhead = this.#keyframes.playheadAt(0);
    this.#presses = new Presses(this.#playhead, this.#inputs);
  }

  get game(): Game {
    return this.#playhead.game;
  }

  view(nowMs: number): View {
    const ticks = this.#stopwatch.lap(nowMs, !this.paused.value);
    this.#countdownTicks = Math.max(0, this.#countdownTicks - ticks);
    this.countdown.value = beatsIn(this.#countdownTicks);
    if (this.isRewinding.value) this.rewind(ticks * REWIND_SPEED);
    else if (this.#countdownTicks === 0) this.#play(this.isSlow.value ? ticks * SLOW_SPEED : ticks);
    return this.#playhead.view();
  }

  act(seat: number, action: Action): void {
    if (this.paused.value || this.isRewinding.value) return;
    this.#presses.add(seat, action);
  }

  /** What came after is forgotten, the players' inputs too. */
  rewind(ticks: number): void {
    const time = Math.max(this.#earliest, this.#playhead.time - ticks);
    this.#keyframes.keepBetween(this.#earliest, time);
    this.#playhead = this.#keyframes.playheadAt(time);
    this.#presses = new Presses(this.#playhead, this.#inputs);
    // Held at the very start, it would otherwise announce the game on every frame.
    this.#playhead.takeEvents();
    for (const { seat, inputsTaken } of this.game.state.players) {
      this.#inputs[seat].length = inputsTaken;
    }
    this.#playhead.inputsChanged();
    this.hasEnded.value = hasEnded(this.#playhead.game.state);
  }

  pause(cause: Pause): void {
    if (!this.hasEnded.value) this.paused.value ??= cause;
  }

  resume(): void {
    this.paused.value = null;
    this.#countdownTicks = SHORT_COUNTDOWN_TICKS;
  }

  afresh(): Practice {
    return new Practice({ ...this.setup, seed: randomSeed() });
  }

  replay(): Replay {
    return createReplay(this.setup, this.#inputs, this.#playhead.game.state);
  }

  #play(ticks: number): void {
    this.#playhead.advanceTo(this.#playhead.time + ticks, (game) => this.#keyframes.offer(game));
    this.#presses.release();
    this.#earliest = Math.max(this.#earliest, this.#playhead.time - REWINDABLE_TICKS);
    this.#keyframes.keepBetween(this.#earliest, Infinity);
    this.hasEnded.value = hasEnded(this.#playhead.game.state);
  }
}
