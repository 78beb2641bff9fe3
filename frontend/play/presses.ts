import type { Action, Input } from "../../shared/game/input.ts";
import type { SeatInput } from "../../shared/protocol/messages.ts";
import type { Playhead } from "./playhead.ts";

/** A tick takes one input, so a long queue from a countdown would steer long after it. */
const MOST_WAITING = 3;

/** Adds presses to the logs that a playhead plays. Of those that find no room, the last waits. */
export class Presses {
  readonly #heldBack = new Map<number, Action>();

  constructor(private readonly playhead: Playhead, private readonly logs: Input[][]) {}

  /** Null if it is held back. */
  add(seat: number, action: Action): SeatInput | null {
    const { tick, players } = this.playhead.game.state;
    if (this.logs[seat].length - players[seat].inputsTaken >= MOST_WAITING) {
      this.#heldBack.set(seat, action);
      return null;
    }
    this.#heldBack.delete(seat);
    this.logs[seat].push({ tick, action });
    this.playhead.inputsChanged();
    return { seat, tick, action };
  }

  /** Adds those that were held back and now have room. */
  release(): SeatInput[] {
    return [...this.#heldBack].flatMap(([seat, action]) => this.add(seat, action) ?? []);
  }
}
