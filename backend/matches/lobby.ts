import type { Setup } from "../../shared/game/game.ts";
import { printMaze } from "../../shared/maze/print.ts";
import { WORDS } from "../../shared/protocol/frames.ts";
import type { Joined, Result } from "../../shared/protocol/messages.ts";
import type { Replay } from "../../shared/replay/replay.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { FrameTurns } from "./frame_turns.ts";
import { Match, type Viewer } from "./match.ts";
import { type Clock, Ticker } from "./ticker.ts";

/** Someone connected, who may play or watch one match at a time. */
export interface Guest extends Viewer {
  address: string;
  result(result: Result): void;
  closed(reason: string): void;
}

/** A match and the people at it. */
export interface Table {
  readonly match: Match;
  readonly token: string;
  readonly watchId: string;
  /** Of whoever started it. */
  readonly address: string;
  readonly watchers: Set<Guest>;
  player: Guest | null;
  result: Result | null;
}

/** Every match on the server: who may join which, the clock they run on, and when they go. */
export class Lobby {
  readonly #clock: Clock;
  readonly #record: (replay: Replay) => Result;
  readonly #tables = new Set<Table>();
  readonly #seats = new Map<Guest, Table>();
  #ticker: Ticker | null = null;

  /** `record` is called once for each match that is played to its end. */
  constructor(clock: Clock, record: (replay: Replay) => Result) {
    this.#clock = clock;
    this.#record = record;
  }

  get matchCount(): number {
    return this.#tables.size;
  }

  /** The table at which `guest` is the player, not a watcher. */
  playedBy(guest: Guest): Table | undefined {
    const table = this.#seats.get(guest);
    return table?.player === guest ? table : undefined;
  }

  start(guest: Guest, setup: Setup): Joined {
    this.quit(guest);
    this.#makeRoomFor(guest.address);
    const table: Table = {
      match: new Match(setup),
      token: crypto.randomUUID(),
      watchId: crypto.randomUUID(),
      address: guest.address,
      watchers: new Set(),
      player: guest,
      result: null,
    };
    this.#tables.add(table);
    // One timer serves all matches, and none runs while there are none.
    this.#ticker ??= this.#startTicker();
    return this.#seat(guest, table);
  }

  rejoin(guest: Guest, token: string): Joined {
    const table = this.#find((table) => table.token === token);
    if (this.#seats.get(guest) !== table) this.quit(guest);
    const previous = table.player;
    this.leave(guest);
    if (previous && previous !== guest) {
      this.leave(previous);
      previous.closed("This game was taken up in another tab.");
    }
    table.player = guest;
    table.match.heartbeat();
    return this.#seat(guest, table);
  }

  watch(guest: Guest, watchId: string): Joined {
    this.quit(guest);
    const table = this.#find((table) => table.watchId === watchId);
    if (table.watchers.size >= LIMITS.watchersPerMatch) {
      throw new Refusal(`This game already has ${LIMITS.watchersPerMatch} watchers.`);
    }
    table.watchers.add(guest);
    return this.#seat(guest, table);
  }

  /** A player's match waits, paused, for them to rejoin. */
  leave(guest: Guest): void {
    const table = this.#seats.get(guest);
    if (!table) return;
    this.#seats.delete(guest);
    table.match.removeViewer(guest);
    table.watchers.delete(guest);
    if (table.player !== guest) return;
    table.player = null;
    this.act(table, pauseAway);
  }

  /** A player's match is over for good. */
  quit(guest: Guest): void {
    const table = this.playedBy(guest);
    this.leave(guest);
    if (table) this.#close(table, "The player has left this game.");
  }

  /** Does something to a match, and sees to what follows. A fault ends that match alone. */
  act(table: Table, action: (match: Match) => void): void {
    try {
      action(table.match);
      if (table.match.isFinished && !table.result) {
        table.result = this.#record(table.match.replay());
        table.player?.result(table.result);
      }
      if (table.match.isAbandoned) this.#close(table, "The game was left for five minutes.");
    } catch (error) {
      console.error("A match ended on a fault:", error);
      this.#close(table, "The server met a fault in this game and had to end it.");
    }
  }

  /** Runs any tick that is due. Never call it while a match is being acted on. */
  catchUp(): void {
    this.#ticker?.catchUp();
  }

  closeAll(reason: string): void {
    for (const table of this.#tables) this.#close(table, reason);
  }

  #startTicker(): Ticker {
    // It goes with the ticker, since its place in the queue can keep closed tables in memory.
    const turns = new FrameTurns(this.#tables, (table) => this.act(table, sendFrame));
    return new Ticker(this.#clock, {
      tick: () => this.#tables.forEach((table) => this.act(table, tick)),
      caughtUp: (isPressed) => turns.take(isPressed),
      stalled: () => this.#tables.forEach((table) => this.act(table, pauseAway)),
    });
  }

  #find(isWanted: (table: Table) => boolean): Table {
    const table = this.#tables.values().find(isWanted);
    if (!table) throw new Refusal("That game is no longer on the server.");
    return table;
  }

  #seat(guest: Guest, table: Table): Joined {
    const { match, token, watchId, player } = table;
    this.#seats.set(guest, table);
    return {
      token: player === guest ? token : null,
      watchId,
      rules: match.setup.rules.name,
      maze: printMaze(match.setup.maze),
      words: WORDS,
      snapshot: match.addViewer(guest),
    };
  }

  #makeRoomFor(address: string): void {
    const own = this.#tables.values().filter((table) => table.address === address).toArray();
    if (own.length >= LIMITS.matchesPerAddress) {
      // Closed tabs must not lock their owner out, so the oldest such game makes way.
      const unattended = own.find((table) => !table.player);
      if (!unattended) throw new Refusal(`Your address already has ${own.length} games running.`);
      this.#close(unattended, "The player has left this game.");
    }
    if (this.#tables.size >= LIMITS.matches) {
      throw new Refusal(`The server is full, with ${LIMITS.matches} games. Try again shortly.`);
    }
  }

  #close(table: Table, reason: string): void {
    if (!this.#tables.delete(table)) return;
    for (const guest of table.player ? [table.player, ...table.watchers] : table.watchers) {
      this.#seats.delete(guest);
      guest.closed(reason);
    }
    if (this.#tables.size > 0) return;
    this.#ticker?.stop();
    this.#ticker = null;
  }
}

function tick(match: Match): void {
  match.tick();
}

function sendFrame(match: Match): void {
  match.sendFrame();
}

function pauseAway(match: Match): void {
  match.pause("away");
}
