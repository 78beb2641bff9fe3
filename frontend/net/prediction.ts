import { copyGame, type Game, withState } from "../../shared/game/game.ts";
import type { Action, Input } from "../../shared/game/input.ts";
import { copyState, type GameState, hasEnded } from "../../shared/game/state.ts";
import { step } from "../../shared/game/step.ts";
import { seconds } from "../../shared/game/units.ts";
import { FrameDecoder } from "../../shared/protocol/frames.ts";
import type { SeatInput, Snapshot } from "../../shared/protocol/messages.ts";
import { Playhead } from "../play/playhead.ts";
import { Presses } from "../play/presses.ts";
import type { View } from "../play/view.ts";
import type { Herald } from "./herald.ts";
import { LeadClock } from "./lead_clock.ts";

/** Covers a tick's rounding and a little jitter. */
export const MARGIN_TICKS = 3;
/** With no frame for this long, guessing on would only mean more to take back. */
const MAX_GUESS_TICKS = seconds(1.5);

export interface Stance {
  /** How far it runs ahead of the tick that a message sent now will meet. */
  marginTicks: number;
  /** Others steer too, and their inputs come after their ticks have been shown. */
  isGuess: boolean;
}

/**
 * Runs a match ahead of the server, from one snapshot until the next. It has no clock or socket of
 * its own: it is told the time, and gives back the messages to send.
 */
export class Prediction {
  readonly #herald: Herald;
  readonly #decoder: FrameDecoder;
  /** Numbered from the game's first input. Those applied before the snapshot are left empty. */
  readonly #logs: Input[][];
  /** For each seat, how much of its log the server has told of. The rest are this page's presses. */
  readonly #heard: number[];
  readonly #isGuess: boolean;
  readonly #playhead: Playhead;
  readonly #presses: Presses;
  /** The game as the server last sent it. */
  #confirmed: Game;
  /** Null while paused. */
  #clock: LeadClock | null;

  /** `askedAtMs` is when the page sent the message that `snapshot` answers. */
  constructor(
    game: Game,
    herald: Herald,
    snapshot: Snapshot,
    askedAtMs: number,
    { marginTicks, isGuess }: Stance,
  ) {
    const { state, pending, paused, resumesIn } = snapshot;
    this.#herald = herald;
    this.#decoder = new FrameDecoder(state);
    this.#logs = state.players.map(({ inputsTaken }) => Array(inputsTaken));
    for (const { seat, ...input } of pending) this.#logs[seat].push(input);
    this.#heard = this.#logs.map(({ length }) => length);
    this.#isGuess = isGuess;
    this.#confirmed = withState(game, copyState(state));
    this.#playhead = new Playhead(this.#startingPoint(), this.#logs);
    this.#presses = new Presses(this.#playhead, this.#logs);
    this.#clock = paused ? null : new LeadClock(state.tick - resumesIn, askedAtMs, marginTicks);
  }

  get game(): Game {
    return this.#playhead.game;
  }

  get confirmedTick(): number {
    return this.#confirmed.state.tick;
  }

  /** By the server's word. */
  get hasEnded(): boolean {
    return hasEnded(this.#confirmed.state);
  }

  /** It has guessed as far as it may, and stands still until a frame comes. */
  get isStarved(): boolean {
    return this.#playhead.time >= this.confirmedTick + MAX_GUESS_TICKS;
  }

  /** Adopts the server's state and replays the unconfirmed inputs. True if that moved anyone. */
  frame(frame: string): boolean {
    this.#decoder.apply(frame);
    this.confirm(this.#decoder.state);
    return this.#replay();
  }

  /** Takes a later state of the server's. Playing up to it finds the events that really happened. */
  confirm(state: GameState): void {
    // The herald must hear each guess before it hears the truth.
    this.#playhead.advanceTo(state.tick);
    this.#herald.predicted(this.#playhead.takeEvents());
    const game = this.#confirmed;
    const applied = state.players
      .map(({ seat, inputsTaken }) => this.#logs[seat].slice(0, inputsTaken));
    while (game.state.tick < state.tick && !hasEnded(game.state)) {
      step(game, applied);
      this.#herald.confirmed(game.events);
    }
    this.#confirmed = withState(game, copyState(state));
  }

  /**
   * Takes a seat's next input, as the server has it. One of this page's own replaces the press that
   * was predicted, and any other goes before such presses. True if that moved anyone.
   */
  hear({ seat, ...input }: SeatInput, isOwn: boolean): boolean {
    const [predicted] = this.#logs[seat].splice(this.#heard[seat]++, isOwn ? 1 : 0, input);
    return (predicted?.tick !== input.tick || predicted.action !== input.action) && this.#replay();
  }

  #replay(): boolean {
    return this.#playhead.rebase(this.#startingPoint());
  }

  #startingPoint(): Game {
    return { ...copyGame(this.#confirmed), isGuess: this.#isGuess };
  }

  /** A message sent at `sentAtMs` found the server at `serverTick`. */
  sync(serverTick: number, sentAtMs: number): void {
    this.#clock?.sample(serverTick, sentAtMs);
  }

  /** Gives the input to send, or null while paused or if it is held back. */
  act(seat: number, action: Action, nowMs: number): SeatInput | null {
    if (!this.#clock) return null;
    this.#advance(nowMs);
    return this.#presses.add(seat, action);
  }

  /** Gives the inputs to send that were held back. */
  release(nowMs: number): SeatInput[] {
    this.#advance(nowMs);
    return this.#clock ? this.#presses.release() : [];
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
    const view = this.#playhead.view();
    this.#herald.predicted(view.events);
    return { ...view, events: this.#herald.take() };
  }

  #advance(nowMs: number): void {
    if (!this.#clock) return;
    const time = Math.min(this.#clock.read(nowMs), this.confirmedTick + MAX_GUESS_TICKS);
    this.#playhead.advanceTo(time);
  }
}
