import { type Game, withState } from "../../shared/game/game.ts";
import { type Action, type Input, type InputLog, pacmanInput } from "../../shared/game/input.ts";
import { copyState, hasEnded } from "../../shared/game/state.ts";
import { seconds } from "../../shared/game/units.ts";
import { FrameDecoder } from "../../shared/protocol/frames.ts";
import type { Snapshot } from "../../shared/protocol/messages.ts";
import { Playhead } from "../play/playhead.ts";
import type { View } from "../play/view.ts";
import { LeadClock } from "./lead_clock.ts";

/** Covers a tick's rounding and a little jitter. */
export const MARGIN_TICKS = 3;
/** With no frame for this long, guessing on would only mean more to take back. */
const MAX_GUESS_TICKS = seconds(1.5);

/** The inputs that the server has not yet confirmed, still numbered from the game's first. */
class Unconfirmed implements InputLog {
  constructor(private first: number, readonly inputs: Input[]) {}

  at(index: number): Input | undefined {
    return this.inputs[index - this.first];
  }

  confirm(count: number): void {
    this.inputs.splice(0, count - this.first);
    this.first = count;
  }
}

/**
 * Runs a match ahead of the server, from one snapshot until the next. It has no clock or socket of
 * its own: it is told the time, and gives back the messages to send.
 */
export class Prediction {
  readonly #game: Game;
  readonly #decoder: FrameDecoder;
  readonly #unconfirmed: Unconfirmed;
  readonly #playhead: Playhead;
  /** Null while paused. */
  #clock: LeadClock | null;

  /** `askedAtMs` is when the page sent the message that `snapshot` answers. */
  constructor(game: Game, snapshot: Snapshot, askedAtMs: number, marginTicks = MARGIN_TICKS) {
    const { state, pending, paused, resumesIn } = snapshot;
    this.#game = game;
    this.#decoder = new FrameDecoder(state);
    this.#unconfirmed = new Unconfirmed(state.inputsTaken, pending);
    this.#playhead = new Playhead(withState(game, copyState(state)), this.#unconfirmed);
    this.#clock = paused ? null : new LeadClock(state.tick - resumesIn, askedAtMs, marginTicks);
  }

  get game(): Game {
    return this.#playhead.game;
  }

  get confirmedTick(): number {
    return this.#decoder.state.tick;
  }

  /** By the server's word. */
  get hasEnded(): boolean {
    return hasEnded(this.#decoder.state);
  }

  /** It has guessed as far as it may, and stands still until a frame comes. */
  get isStarved(): boolean {
    return this.#playhead.time >= this.confirmedTick + MAX_GUESS_TICKS;
  }

  /** Adopts the server's state and replays the unconfirmed inputs. True if that moved anyone. */
  frame(frame: string): boolean {
    this.#decoder.apply(frame);
    const confirmed = withState(this.#game, copyState(this.#decoder.state));
    const wasWrong = this.#playhead.rebase(confirmed);
    this.#unconfirmed.confirm(this.#decoder.state.inputsTaken);
    return wasWrong;
  }

  /** A message sent at `sentAtMs` found the server at `serverTick`. */
  sync(serverTick: number, sentAtMs: number): void {
    this.#clock?.sample(serverTick, sentAtMs);
  }

  /** Gives the input to send, or null while paused. */
  act(action: Action, nowMs: number): Input | null {
    if (!this.#clock) return null;
    this.#advance(nowMs);
    const input = pacmanInput(this.#playhead.game.state.tick, action);
    this.#unconfirmed.inputs.push(input);
    this.#playhead.inputsChanged();
    return input;
  }

  /** Stops on the tick being shown, and gives it for the server to stop on too. */
  pause(): number {
    this.#clock = null;
    this.#playhead.advanceTo(Math.ceil(this.#playhead.time));
    return this.#playhead.time;
  }

  /** The ticks left of the countdown before play goes on. */
  countdown(nowMs: number): number {
    return this.#clock ? Math.max(0, this.confirmedTick - this.#clock.read(nowMs)) : 0;
  }

  view(nowMs: number): View {
    this.#advance(nowMs);
    return this.#playhead.view();
  }

  #advance(nowMs: number): void {
    if (!this.#clock) return;
    const time = Math.min(this.#clock.read(nowMs), this.confirmedTick + MAX_GUESS_TICKS);
    this.#playhead.advanceTo(time);
  }
}
