import { type GameState, GHOST_MODES, STATUSES } from "../game/state.ts";

// A frame lists the fields of the state that changed since the frame before. It walks whatever the
// state holds, so the engine can gain a field without a change here. See docs/protocol.md.

/** A text field is coded as its place in this list. */
export const WORDS: readonly string[] = [...STATUSES, ...GHOST_MODES];

/** The first 32 end a number; the rest say that more digits follow. */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = 32;
const MAX_DIGITS = 7;

type Field = number | boolean | string;
type Fields = { [key: string]: Field | Fields };

export class FrameError extends Error {}

function toNumber(field: Field): number {
  return typeof field === "string" ? WORDS.indexOf(field) : +field;
}

/** Writes the fields under `fields` into `out` from `at`, depth first, and gives the next place. */
function flatten(fields: object, out: number[], at: number, end = Infinity): number {
  for (const key in fields) {
    if (at === end) break;
    const field = (fields as Fields)[key];
    if (typeof field !== "object") {
      out[at++] = toNumber(field);
    } else if (!Array.isArray(field)) {
      at = flatten(field, out, at);
    } else if (typeof field[0] === "number") {
      for (let index = 0; index < field.length; index++) out[at++] = field[index];
    } else {
      for (const item of field) at = flatten(item, out, at);
    }
  }
  return at;
}

function writeNumber(value: number): string {
  return value < BASE
    ? DIGITS[value]
    : DIGITS[BASE + value % BASE] + writeNumber(Math.floor(value / BASE));
}

/** Shared by all encoders, so that it stays in the processor's cache. */
const scratch: number[] = [];

export class FrameEncoder {
  readonly #values: Int32Array;
  readonly #lastChanges: Int32Array;
  #pelletsLeft: number;

  /** `state` is the whole state that the other side was sent. */
  constructor(state: GameState) {
    this.#values = new Int32Array(scratch.slice(0, flatten(state, scratch, 0)));
    this.#lastChanges = new Int32Array(this.#values.length);
    this.#pelletsLeft = state.pelletsLeft;
  }

  encode(state: GameState): string {
    const values = this.#values;
    // The pellets come last and are most of the state, but they change only with their count.
    const end = values.length -
      (state.pelletsLeft === this.#pelletsLeft ? state.pellets.length : 0);
    this.#pelletsLeft = state.pelletsLeft;
    flatten(state, scratch, 0, end);
    let frame = "";
    for (let field = 0, next = 0; field < end; field++) {
      if (scratch[field] === values[field]) continue;
      const change = scratch[field] - values[field];
      // Steady motion changes a field by the same amount each time, which takes one character.
      const isRepeat = change === this.#lastChanges[field];
      frame += writeNumber((field - next) * 2 + (isRepeat ? 1 : 0));
      if (!isRepeat) frame += writeNumber(change < 0 ? -change * 2 - 1 : change * 2);
      values[field] = scratch[field];
      this.#lastChanges[field] = change;
      next = field + 1;
    }
    return frame;
  }
}

interface Slot {
  owner: Fields;
  key: string;
  lastChange: number;
}

function slotsOf(owner: Fields): Slot[] {
  return Object.entries(owner).flatMap(([key, field]) =>
    typeof field === "object" ? slotsOf(field) : { owner, key, lastChange: 0 }
  );
}

function readNumbers(frame: string): number[] {
  const numbers: number[] = [];
  let value = 0;
  let digits = 0;
  for (const character of frame) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0) throw new FrameError(`Expected a digit in a frame, found "${character}".`);
    if (digits === MAX_DIGITS) throw new FrameError("A number in a frame is too long.");
    value += digit % BASE * BASE ** digits++;
    if (digit >= BASE) continue;
    numbers.push(value);
    value = digits = 0;
  }
  if (digits > 0) throw new FrameError("A frame ends in the middle of a number.");
  return numbers;
}

function changed(field: Field, change: number): Field {
  const value = toNumber(field) + change;
  if (typeof field === "number") return value;
  const choice = (typeof field === "string" ? WORDS : [false, true])[value];
  if (choice === undefined) throw new FrameError(`A frame gives "${field}" the code ${value}.`);
  return choice;
}

export class FrameDecoder {
  /** Kept up to date in place. */
  readonly state: GameState;
  readonly #slots: Slot[];

  constructor(state: GameState) {
    this.state = state;
    this.#slots = slotsOf(state as unknown as Fields);
  }

  /** Throws a `FrameError` on a frame that no encoder wrote. */
  apply(frame: string): void {
    const numbers = readNumbers(frame);
    for (let read = 0, field = 0; read < numbers.length; field++) {
      const header = numbers[read++];
      field += Math.floor(header / 2);
      const slot = this.#slots[field];
      if (!slot) throw new FrameError(`A frame names field ${field} of ${this.#slots.length}.`);
      if (header % 2 === 0) {
        const code = numbers[read++];
        if (code === undefined) throw new FrameError("A frame names a field but not its change.");
        slot.lastChange = code % 2 === 0 ? code / 2 : -(code + 1) / 2;
      }
      slot.owner[slot.key] = changed(slot.owner[slot.key] as Field, slot.lastChange);
    }
  }
}
