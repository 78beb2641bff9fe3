import { type Draft, markSymbol, readHeader, strayKeyWarnings } from "./header.ts";
import { MAX_GHOSTS, MAX_SIDE, type Maze, MIN_SIDE, type Point, tileIndex } from "./maze.ts";
import type { Meaning } from "./notation.ts";
import { fileProblem, MAX_PROBLEMS, type MazeProblem, quote, rememberOrigin } from "./problem.ts";
import { Reach } from "./reach.ts";
import { findSheet, placeOf, type Sheet } from "./sheet.ts";

export type { MazeProblem };

export type MazeReading =
  | { ok: true; maze: Maze; warnings: string[] }
  | { ok: false; errors: MazeProblem[] };

export const MAX_MAZE_BYTES = 256 * 1024;

export const TOO_LARGE: MazeProblem = fileProblem(
  `The file is too large: a maze file has at most ${MAX_MAZE_BYTES / 1024} KB.`,
);

/** So that one mistake made all over a maze leaves room to report the others. */
const MAX_OF_A_KIND = 5;

/** A tile as the file gives it. */
interface Drawn extends Point, Meaning {
  /** Empty when it is blank, and undefined past the end of its row. */
  text: string | undefined;
}

export function readMazeFile(bytes: Uint8Array): MazeReading {
  if (bytes.length > MAX_MAZE_BYTES) return refuse([TOO_LARGE]);
  return readMaze(new TextDecoder().decode(bytes));
}

/** Reads either notation. What a rule set asks of a maze beyond this is in `problemsUnder`. */
export function readMaze(text: string): MazeReading {
  if (text.length > MAX_MAZE_BYTES) return refuse([TOO_LARGE]);
  if (text.includes("\0")) {
    return refuse([fileProblem("The file is not text. Save it as plain text or CSV, in UTF-8.")]);
  }
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const sheet = findSheet(lines);
  if ("message" in sheet) return refuse([sheet]);
  const badSize = sizeProblems(sheet);
  if (badSize.length > 0) return refuse(badSize);

  const drawn = drawnTiles(sheet);
  const starts = drawn.filter(({ mark }) => mark === "P");
  const maze = draft(sheet, drawn, starts[0] ?? { x: 0, y: 0 });
  const reach = new Reach(maze, true);
  const errors = [
    ...unknownCells(sheet, drawn),
    ...startProblems(sheet, drawn, starts),
    // Without one sure start there is no telling what he can reach.
    ...starts.length !== 1 ? [] : [
      ...holes(sheet, drawn.filter((tile) => reach.includes(tileIndex(maze, tile)))),
      ...reach.strandedPellets("no corridor leads here"),
      ...readHeader(lines, maze, (tile) => reach.includes(tile)),
    ],
  ];
  if (!maze.tiles.includes("pellet") && !maze.tiles.includes("energizer")) {
    errors.push(wholeMazeProblem(sheet, "The maze has no pellet. It needs at least one."));
  }
  if (errors.length > 0) return refuse(errors);
  const warnings = [...strayKeyWarnings(lines), ...raggedWarnings(sheet), ...ghostWarnings(maze)];
  return { ok: true, maze, warnings: warnings.slice(0, MAX_PROBLEMS) };
}

function refuse(problems: MazeProblem[]): MazeReading {
  const errors = problems.slice(0, MAX_PROBLEMS);
  return { ok: false, errors: errors.sort((a, b) => a.line - b.line || a.column - b.column) };
}

function wholeMazeProblem(sheet: Sheet, message: string): MazeProblem {
  return { ...placeOf(sheet, { x: 0, y: 0 }), message };
}

function tileProblem(sheet: Sheet, { x, y }: Point, message: string): MazeProblem {
  return { ...placeOf(sheet, { x, y }), message, tile: { x, y } };
}

function sizeProblems(sheet: Sheet): MazeProblem[] {
  const { width, rows } = sheet;
  if ([width, rows.length].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) return [];
  const widest = rows.findIndex(({ cells }) => cells.length === width);
  const excess = width > MAX_SIDE
    ? { x: MAX_SIDE, y: widest }
    : { x: 0, y: rows.length > MAX_SIDE ? MAX_SIDE : 0 };
  const message = `The maze is ${width}×${rows.length}. ` +
    `Each side must be from ${MIN_SIDE} to ${MAX_SIDE} tiles.`;
  return [{ ...placeOf(sheet, excess), message }];
}

/** Blank and unknown cells count as floor, so that they cause no further problems. */
function drawnTiles({ notation, rows, width }: Sheet): Drawn[] {
  return rows.flatMap(({ cells }, y) =>
    Array.from({ length: width }, (_, x): Drawn => {
      const text = cells[x]?.text;
      const meaning = notation.meanings.get(text);
      return { x, y, text, kind: meaning?.kind ?? "floor", mark: meaning?.mark };
    })
  );
}

function draft(sheet: Sheet, drawn: readonly Drawn[], start: Point): Draft {
  const maze: Draft = {
    name: "",
    width: sheet.width,
    height: sheet.rows.length,
    tiles: drawn.map(({ kind }) => kind),
    start: { x: start.x, y: start.y },
    ghostMarks: drawn.filter(({ mark }) => mark && mark !== "P")
      .map(({ x, y, mark }) => ({ x, y, number: mark === "G" ? null : Number(mark) })),
    fruit: null,
    tunnelTiles: new Set(),
    noUpTiles: new Set(),
  };
  rememberOrigin(maze, (tile) => placeOf(sheet, tile));
  return maze;
}

function unknownCells(sheet: Sheet, drawn: readonly Drawn[]): MazeProblem[] {
  const { meanings, legend, blankIsFloor } = sheet.notation;
  const unknown = drawn.filter(({ text }) => text && !meanings.has(text));
  const noun = blankIsFloor ? "character" : "cell";
  return [...Map.groupBy(unknown, ({ text }) => text!)].flatMap(([text, tiles]) =>
    tiles.slice(0, MAX_OF_A_KIND)
      .map((tile) => tileProblem(sheet, tile, `Unknown ${noun} ${quote(text)}. ${legend}`))
  );
}

function startProblems(sheet: Sheet, drawn: readonly Drawn[], starts: Drawn[]): MazeProblem[] {
  const caseMatters = sheet.notation.meanings.get("p")?.kind === "pellet";
  const advice = " Letter case matters: the start is a capital P, and a small p is a pellet.";
  if (starts.length === 0) {
    const message = "The maze has no start. Mark Pac-Man's with P.";
    return [wholeMazeProblem(sheet, caseMatters ? message + advice : message)];
  }
  if (starts.length === 1) return [];
  const pellets = drawn.filter(({ kind }) => kind === "pellet").length;
  if (caseMatters && starts.length > Math.max(2, pellets)) {
    return [tileProblem(sheet, starts[1], `The maze has ${starts.length} starts.${advice}`)];
  }
  const { line, column } = placeOf(sheet, starts[0]);
  const message = `A second start. Pac-Man has one already, at line ${line}, column ${column}.`;
  return starts.slice(1, 1 + MAX_OF_A_KIND).map((start) => tileProblem(sheet, start, message));
}

/** Tiles that the file leaves out, though they lie inside the walls. */
function holes(sheet: Sheet, reachable: readonly Drawn[]): MazeProblem[] {
  const { notation, rows, width } = sheet;
  // Editors trim the spaces that end a tunnel, which its other mouth shows it to be.
  const isTunnel = (y: number) => notation.meanings.get(rows[y].cells[0]?.text)?.kind !== "wall";
  const missing = reachable.filter(({ text, y }) =>
    notation.blankIsFloor ? text === undefined && !isTunnel(y) : !text
  );
  return [...Map.groupBy(missing, ({ y }) => y).values()].slice(0, MAX_OF_A_KIND).map(([tile]) => {
    const { length } = rows[tile.y].cells;
    const message = tile.text === undefined
      ? `This row has ${length} tiles of ${width}, and leaves a gap in the wall.`
      : "This cell is empty. Write m for floor or w for a wall.";
    return tileProblem(sheet, tile, message);
  });
}

/** A walled row of another length than the first has often lost or gained a tile by mistake. */
function raggedWarnings({ notation, rows }: Sheet): string[] {
  const walled = rows.filter(({ cells }) => notation.meanings.get(cells[0]?.text)?.kind === "wall")
    .map(({ line, cells }) => ({ line, length: cells.findLastIndex(({ text }) => text) + 1 }));
  const odd = walled.find(({ length }) => length !== walled[0].length);
  if (!odd) return [];
  const [{ line, length }] = walled;
  return [`Line ${odd.line} has ${odd.length} tiles, where line ${line} has ${length}.`];
}

function ghostWarnings({ ghostMarks }: Maze): string[] {
  if (ghostMarks.length === 0) {
    return ["The maze has no ghost's start, so it plays without ghosts."];
  }
  const warnings = [...Map.groupBy(ghostMarks, markSymbol)]
    .filter(([symbol, marks]) => symbol !== "G" && marks.length > 1)
    .map(([symbol, { length }]) => `Ghost ${symbol} has ${length} starts. It takes the first.`);
  if (ghostMarks.length > MAX_GHOSTS) {
    warnings.push(`The maze has ${ghostMarks.length} ghosts' starts. At most ${MAX_GHOSTS} play.`);
  }
  return warnings;
}
