import { signal } from "@preact/signals";
import { createGame } from "../../shared/game/round.ts";
import type { Maze } from "../../shared/maze/maze.ts";
import { HEARTBEAT_MS, type Joined, type Requests } from "../../shared/protocol/messages.ts";
import { findRules } from "../../shared/rules/index.ts";
import type { Connection } from "./connection.ts";
import { RemoteMatch } from "./remote_match.ts";

/** Kept for the tab alone, so that a reload resumes its game and no other tab does. */
const TOKEN_KEY = "wicklight.match";

export interface MatchesListener {
  mazeOf(text: string): Maze;
  onJoined(match: RemoteMatch): void;
  onLost(reason: string): void;
}

/** Joins matches on the server, and holds on to the current one through reconnects and reloads. */
export class Matches {
  /** A request to join is on its way. */
  readonly isJoining = signal(false);
  readonly #connection: Connection;
  readonly #listener: MatchesListener;
  #current: RemoteMatch | null = null;
  #requests = 0;

  constructor(connection: Connection, listener: MatchesListener) {
    this.#connection = connection;
    this.#listener = listener;
    connection.socket
      .on("f", (frame) => this.#current?.onFrame(frame))
      .on("snapshot", (snapshot) => this.#current?.onSnapshot(snapshot))
      .on("result", (result) => this.#current && (this.#current.result.value = result))
      .on("closed", (reason) => this.#current && this.#lose(reason))
      .on("disconnect", () => this.#current?.pause("away"))
      .on("connect", () => this.#current && this.#joinAgain(this.#current.joined));
    setInterval(() => this.#current?.heartbeat(), HEARTBEAT_MS);
  }

  join<Name extends "start" | "rejoin" | "watch">(name: Name, request: Requests[Name][0]): void {
    const askedAtMs = this.#connection.nowMs();
    const wasUp = this.#connection.isUp.value;
    const ticket = ++this.#requests;
    this.isJoining.value = true;
    this.#connection.ask(name, request, (reply) => {
      if (ticket !== this.#requests) return;
      this.isJoining.value = false;
      // A request that waited for the connection says nothing about the round trip.
      if (reply.ok) this.#enter(reply, wasUp ? askedAtMs : this.#connection.nowMs());
      // If the connection dropped meanwhile, the match is asked for again when it returns.
      else if (this.#connection.socket.connected || !this.#current) this.#lose(reply.error);
    });
  }

  /** Takes up the match that this tab had before a reload. False if it had none. */
  resumeAfterReload(): boolean {
    const token = sessionStorage.getItem(TOKEN_KEY);
    if (token) this.join("rejoin", { token });
    return token !== null;
  }

  leave(): void {
    if (this.#current || this.isJoining.value) this.#connection.send("quit", undefined);
    this.#forget();
  }

  #joinAgain({ token, watchId }: Joined): void {
    if (token) this.join("rejoin", { token });
    else this.join("watch", { id: watchId });
  }

  #enter(joined: Joined, askedAtMs: number): void {
    const rules = findRules(joined.rules)!;
    const { seed, lives } = joined.snapshot.state;
    const game = createGame({ rules, maze: this.#listener.mazeOf(joined.maze), seed, lives });
    this.#current = new RemoteMatch(this.#connection, game, joined, askedAtMs);
    if (joined.token) sessionStorage.setItem(TOKEN_KEY, joined.token);
    this.#listener.onJoined(this.#current);
  }

  #lose(reason: string): void {
    this.#forget();
    this.#listener.onLost(reason);
  }

  #forget(): void {
    this.#current = null;
    this.#requests++;
    this.isJoining.value = false;
    sessionStorage.removeItem(TOKEN_KEY);
  }
}
