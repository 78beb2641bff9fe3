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

const WORD_CODES = new Map(WORDS.map((word, code) => [word, code]));

function toNumber(field: Field): number {
  if (typeof field === "number") return field;
  return typeof field === "string" ? WORD_CODES.get(field) ?? -1 : field ? 1 : 0;
}

/** Shared by all encoders, so that it stays in the processor's cache. */
const scratch: number[] = [];

/** Lists the fields before the pellets in `scratch`, depth first, and gives their number. */
function flatten(state: GameState): number {
  let at = 0;
  for (const key in state) {
    const field = (state as unknown as Fields)[key];
    if (typeof field !== "object") scratch[at++] = toNumber(field);
    else if (!Array.isArray(field)) at = flattenPart(field, at);
    else if (field !== state.pellets) { for (const part of field) at = flattenPart(part, at); }
  }
  return at;
}

/** A part of the state, such as an actor, holds only plain values. */
function flattenPart(part: Fields, at: number): number {
  for (const key in part) scratch[at++] = toNumber(part[key] as Field);
  return at;
}

function writeNumber(value: number): string {
  return value < BASE
    ? DIGITS[value]
    : DIGITS[BASE + value % BASE] + writeNumber(Math.floor(value / BASE));
}

export class FrameEncoder {
  readonly #values: Int32Array;
  readonly #lastChanges: Int32Array;
  #pelletsLeft: number;
  #frame = "";
  /** The field after the last one in `#frame`. */
  #next = 0;

  /** `state` is the whole state that the other side was sent. */
  constructor(state: GameState) {
    const count = flatten(state);
    this.#values = new Int32Array(scratch.slice(0, count).concat(state.pellets));
    this.#lastChanges = new Int32Array(this.#values.length);
    this.#pelletsLeft = state.pelletsLeft;
  }

  encode(state: GameState): string {
    this.#frame = "";
    this.#next = 0;
    const count = flatten(state);
    this.#compare(scratch, 0, count);
    // The pellets come last and are most of the state, but they change only with their count.
    if (state.pelletsLeft !== this.#pelletsLeft) {
      this.#compare(state.pellets, count, state.pellets.length);
      this.#pelletsLeft = state.pelletsLeft;
    }
    return this.#frame;
  }

  #compare(now: number[], firstField: number, count: number): void {
    const values = this.#values;
    for (let index = 0; index < count; index++) {
      if (now[index] !== values[firstField + index]) this.#write(firstField + index, now[index]);
    }
  }

  #write(field: number, value: number): void {
    const change = value - this.#values[field];
    // Steady motion changes a field by the same amount each time, which takes one character.
    const isRepeat = change === this.#lastChanges[field];
    this.#frame += writeNumber((field - this.#next) * 2 + (isRepeat ? 1 : 0));
    if (!isRepeat) this.#frame += writeNumber(change < 0 ? -change * 2 - 1 : change * 2);
    this.#values[field] = value;
    this.#lastChanges[field] = change;
    this.#next = field + 1;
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
