import { computed, signal } from "@preact/signals";
import type { Game } from "../../shared/game/game.ts";
import type { Action } from "../../shared/game/input.ts";
import { TICK_MS } from "../../shared/game/units.ts";
import {
  type Commands,
  COUNTDOWN_TICKS,
  type Joined,
  MAX_LEAD_TICKS,
  type Pause,
  type Result,
  type ScoreTable,
  type SeatInput,
  type Snapshot,
} from "../../shared/protocol/messages.ts";
import { beatsIn, SHORT_COUNTDOWN_TICKS } from "../play/countdown.ts";
import type { Session } from "../play/session.ts";
import type { View } from "../play/view.ts";
import { Herald } from "./herald.ts";
import { MARGIN_TICKS, Prediction } from "./prediction.ts";

/** What a match needs of the connection, and of time. */
export interface Link {
  nowMs(): number;
  send<Name extends keyof Commands>(name: Name, command: Commands[Name]): void;
  heartbeat(reply: (tick: number | null) => void): void;
}

/** A match on the server, as its players or a watcher sees it. */
export class RemoteMatch implements Session {
  readonly kind = "match";
  readonly paused = signal<Pause | null>(null);
  readonly result = signal<Result | null>(null);
  readonly countdown = signal(0);
  readonly isStarved = signal(false);
  roundTripMs: number;
  /** How many messages have moved an actor from where the page had drawn it. */
  corrections = 0;
  readonly #isOver = signal(false);
  readonly hasEnded = computed(() => this.#isOver.value || this.result.value !== null);
  readonly #link: Link;
  readonly #game: Game;
  readonly #herald = new Herald();
  #prediction!: Prediction;
  /** A `resume` has been sent, and its snapshot is still to come. */
  #resuming: { sentAtMs: number; presses: [seat: number, action: Action][] } | null = null;
  /** A pause has been sent, and its snapshot is still to come. */
  #isPausing = false;

  /** `game` is a new game with the match's setup. */
  constructor(link: Link, game: Game, readonly joined: Joined, askedAtMs: number) {
    this.#link = link;
    this.#game = game;
    this.roundTripMs = link.nowMs() - askedAtMs;
    if (joined.snapshot.state.tick === 0) this.#herald.confirmed(game.events);
    this.#adopt(joined.snapshot, askedAtMs);
  }

  get isWatching(): boolean {
    return this.joined.seats.length === 0;
  }

  /** In a room only the host can, and only on purpose: nobody's trouble stops the others. */
  canPause(cause: Pause): boolean {
    const { room } = this.joined;
    return room ? room.isHost && cause === "player" : !this.isWatching;
  }

  get game(): Game {
    return this.#prediction.game;
  }

  view(nowMs: number): View {
    for (const input of this.#prediction.release(nowMs)) this.#link.send("input", input);
    const view = this.#prediction.view(nowMs);
    const ticksLeft = Math.min(this.#prediction.countdown(nowMs), COUNTDOWN_TICKS);
    // A watcher's clock can trail the frames by a few ticks, which is no countdown.
    const beats = beatsIn(ticksLeft);
    this.countdown.value = this.countdown.value > 0 || beats > 1 ? beats : 0;
    this.isStarved.value = this.#prediction.isStarved;
    return view;
  }

  act(seat: number, action: Action): void {
    if (!this.joined.seats.includes(seat) || this.hasEnded.value) return;
    // The player has resumed and is already steering, a round trip before the server's answer.
    if (this.#resuming) this.#resuming.presses.push([seat, action]);
    const input = this.#prediction.act(seat, action, this.#link.nowMs());
    if (input) this.#link.send("input", input);
  }

  pause(cause: Pause): void {
    if (!this.canPause(cause) || this.hasEnded.value) return;
    if (this.paused.value && !this.#resuming) return;
    this.#link.send("pause", { tick: this.#prediction.pause(), away: cause === "away" });
    this.paused.value = cause;
    this.#isPausing = true;
    this.#resuming = null;
  }

  resume(): void {
    if (!this.paused.value || !this.canPause(this.paused.value) || this.#resuming) return;
    // After any other pause, the server adds a countdown of its own.
    const countdown = this.paused.value === "player" ? SHORT_COUNTDOWN_TICKS : 0;
    const lead = Math.ceil(this.roundTripMs / TICK_MS) + MARGIN_TICKS + countdown;
    this.#resuming = { sentAtMs: this.#link.nowMs(), presses: [] };
    this.#link.send("resume", { lead: Math.min(lead, MAX_LEAD_TICKS) });
  }

  /** Call it every `HEARTBEAT_MS`. */
  heartbeat(): void {
    // A room's game goes on by itself, once it hears from the big screen again.
    const isResting = this.paused.value && !this.#resuming && !this.joined.room;
    if (this.hasEnded.value || isResting) return;
    const sentAtMs = this.#link.nowMs();
    this.#link.heartbeat((tick) => {
      // One that was held up until the match paused measures the stall, not the link.
      if (tick === null && !this.isWatching) return;
      this.roundTripMs = this.#link.nowMs() - sentAtMs;
      if (tick !== null && !this.isWatching) this.#prediction.sync(tick, sentAtMs);
    });
  }

  onFrame(frame: string): void {
    if (this.#prediction.frame(frame)) this.corrections++;
    if (this.isWatching) this.#prediction.sync(this.#prediction.confirmedTick, this.#link.nowMs());
    this.#isOver.value = this.#prediction.hasEnded;
  }

  onInput(input: SeatInput, isOwn: boolean): void {
    if (this.#prediction.hear(input, isOwn)) this.corrections++;
  }

  onStandings({ entries }: ScoreTable): void {
    if (this.result.value) this.result.value = { ...this.result.value, entries };
  }

  /** If it was `resume` that the server refused, the player may try again. */
  onRefused(): void {
    this.#resuming = null;
    // A pause sent since then finds the match still paused, and gets no snapshot.
    this.#isPausing = false;
  }

  onSnapshot(snapshot: Snapshot): void {
    // The player has paused again since asking for this one, and the server is about to follow.
    const isStale = this.#isPausing && !snapshot.paused;
    const askedAtMs = this.#resuming?.sentAtMs ?? this.#link.nowMs() - this.roundTripMs;
    this.#prediction.confirm(snapshot.state);
    this.#adopt(isStale ? { ...snapshot, paused: this.paused.value } : snapshot, askedAtMs);
    if (snapshot.paused) this.#isPausing = false;
    if (snapshot.paused || isStale) return;
    const presses = this.#resuming?.presses ?? [];
    this.#resuming = null;
    for (const [seat, action] of presses) this.act(seat, action);
  }

  #adopt(snapshot: Snapshot, askedAtMs: number): void {
    const { seats, room } = this.joined;
    const isGuess = !!room || (seats.length > 0 && seats.length < snapshot.state.players.length);
    // A watcher sends no inputs, so it has no need to run ahead.
    const [sinceMs, marginTicks] = this.isWatching
      ? [this.#link.nowMs(), 0]
      : [askedAtMs, MARGIN_TICKS];
    const stance = { marginTicks, isGuess };
    this.#prediction = new Prediction(this.#game, this.#herald, snapshot, sinceMs, stance);
    this.paused.value = snapshot.paused;
    this.#isOver.value = this.#prediction.hasEnded;
  }
}
