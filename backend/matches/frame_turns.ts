import { TICKS_PER_FRAME } from "../../shared/protocol/messages.ts";
import type { Match } from "./match.ts";

/**
 * However short of time the server is, a match sends a frame about this often. Twice as often would
 * take so much of a tick that any hitch made it late.
 */
const SLOWEST_TICKS_PER_FRAME = 4 * TICKS_PER_FRAME;

/**
 * Sending costs far more than playing, so matches take turns to send for as long as a tick has
 * time, and the next tick goes on from there. Pages predict across the gap.
 */
export class FrameTurns<Table extends { match: Match }> {
  readonly #tables: ReadonlySet<Table>;
  readonly #send: (table: Table) => void;
  /** A set's iterator follows what is added and deleted, so it serves as a place in the queue. */
  #queue: Iterator<Table>;

  constructor(tables: ReadonlySet<Table>, send: (table: Table) => void) {
    this.#tables = tables;
    this.#send = send;
    this.#queue = tables.values();
  }

  take(isPressed: () => boolean): void {
    for (let turns = 1; turns <= this.#tables.size; turns++) {
      const table = this.#next();
      if (!table.match.isFrameDue) continue;
      const isStarved = table.match.unsentTicks >= SLOWEST_TICKS_PER_FRAME;
      this.#send(table);
      // The starved go out even when there is no time, but no more than one tick's share of them.
      const mustGoOn = isStarved && turns < this.#tables.size / SLOWEST_TICKS_PER_FRAME;
      if (!mustGoOn && isPressed()) return;
    }
  }

  #next(): Table {
    const { done, value } = this.#queue.next();
    if (!done) return value;
    this.#queue = this.#tables.values();
    return this.#queue.next().value;
  }
}
