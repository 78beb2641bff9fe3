import type { TileKind } from "./maze.ts";

/** What a cell stands for. A mark is a start, named as in a picture: `P`, `G` or a digit. */
export interface Meaning {
  kind: TileKind;
  mark?: string;
}

export interface Notation {
  meanings: ReadonlyMap<string, Meaning>;
  /** Where it is not, a space may separate cells and a blank cell is a tile left out. */
  blankIsFloor: boolean;
  /** For messages. */
  legend: string;
}

/** Each kind of tile with its symbols, then the marks. */
function meanings(symbols: Partial<Record<TileKind, string>>, marks: string): Map<string, Meaning> {
  return new Map([
    ...Object.entries(symbols).flatMap(([kind, all]) =>
      [...all].map((symbol): [string, Meaning] => [symbol, { kind: kind as TileKind }])
    ),
    ...[...marks].map((
      symbol,
    ): [string, Meaning] => [symbol, { kind: "floor", mark: symbol.toUpperCase() }]),
  ]);
}

export const PICTURE: Notation = {
  meanings: meanings(
    { wall: "#%", floor: "_", pellet: ".", energizer: "oO", pen: "xX", door: "=" },
    "PpGg123456",
  ),
  blankIsFloor: true,
  legend: "A picture is drawn with # . o x = P G 1-6 and spaces.",
};

export const LETTER_GRID: Notation = {
  meanings: meanings({ wall: "wW", floor: "mM", pellet: "p", energizer: "eE", pen: "xX" }, "P1234"),
  blankIsFloor: false,
  legend: "A letter grid is made of w p e m x P and 1-4.",
};

export interface Cell {
  /** Empty for a blank cell. */
  text: string;
  column: number;
}

const SEPARATORS = /[,;\t|]/;
const PADDING = /[\s"',;|]/;

/** A line's cells, however they are separated, with any blank ones at its ends. */
export function splitCells(line: string, notation: Notation): Cell[] {
  for (const separator of notation.blankIsFloor ? [SEPARATORS] : [SEPARATORS, / /]) {
    const cells = splitAt(line, separator);
    const filled = cells.filter(({ text }) => text !== "");
    const length = filled.reduce((sum, { text }) => sum + text.length, 0);
    // Long pieces mean that the separator was only a stray character.
    if (filled.length > 1 && length <= filled.length * 2) {
      return separator === SEPARATORS ? cells : filled;
    }
  }
  return splitCharacters(line);
}

function splitAt(line: string, separator: RegExp): Cell[] {
  let column = 1;
  return line.split(separator).map((piece) => {
    const text = piece.replace(/["']/g, " ").trim();
    const cell = { text, column: column + Math.max(0, piece.indexOf(text)) };
    column += piece.length + 1;
    return cell;
  });
}

function splitCharacters(line: string): Cell[] {
  const characters = [...line];
  const first = characters.findIndex((character) => !PADDING.test(character));
  const last = characters.findLastIndex((character) => !PADDING.test(character));
  return characters.flatMap((character, index) => {
    const isOutside = index < first || index > last;
    if (character !== "\t" && /\s/.test(character)) return { text: "", column: index + 1 };
    return isOutside ? [] : { text: character, column: index + 1 };
  });
}
