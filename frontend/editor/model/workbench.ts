import { batch, computed, signal } from "@preact/signals";
import type { Maze, Point } from "../../../shared/maze/maze.ts";
import { type History, record, redo, undo } from "./history.ts";
import { isOnGrid, type Mirror, nearestOnGrid, type Shape } from "./shapes.ts";
import type { Draft, Shelf } from "./shelf.ts";
import { isSameMaze } from "./stored_form.ts";
import { applyStroke, type Stroke, type Tool } from "./stroke.ts";
import { judge } from "./verdict.ts";

/** The maze in hand, its history and the chosen tools. Every device edits through this. */
export class Workbench {
  readonly tool = signal<Tool>("wall");
  readonly shape = signal<Shape>("brush");
  readonly mirror = signal<Mirror>({ leftRight: true, topBottom: false });
  /** False while the browser has no room for the work. */
  readonly isKept = signal(true);
  readonly #history;
  readonly #stroke = signal<Stroke | null>(null);
  readonly #cursor = signal<Point>({ x: 1, y: 1 });
  #lastRenamed: Draft | null = null;

  /** Without the stroke that is under way. */
  readonly committed = computed((): Maze => this.#history.value.present.maze);
  readonly maze = computed((): Maze => {
    const stroke = this.#stroke.value;
    return stroke ? applyStroke(this.committed.value, stroke) : this.committed.value;
  });
  readonly verdict = computed(() => judge(this.committed.value));
  readonly cursor = computed((): Point => nearestOnGrid(this.committed.value, this.#cursor.value));
  readonly canUndo = computed((): boolean => this.#history.value.past.length > 0);
  readonly canRedo = computed((): boolean => this.#history.value.future.length > 0);

  /** Takes up the shelf's latest draft, with the earlier ones behind it to undo to. */
  constructor(private readonly shelf: Shelf, private readonly newId: () => number, fallback: Maze) {
    const past = shelf.drafts();
    const present = past.pop() ?? { id: newId(), maze: fallback, isEdited: false };
    this.#history = signal<History<Draft>>({ past, present, future: [] });
    this.#mirrorIfSymmetric();
  }

  /** Begins a stroke. */
  press(tile: Point, tool: Tool): void {
    this.release();
    if (!isOnGrid(this.committed.value, tile)) return;
    batch(() => {
      this.#cursor.value = tile;
      const [shape, mirror] = [this.shape.value, this.mirror.value];
      this.#stroke.value = { tool, shape, mirror, path: [tile] };
    });
  }

  /** Moves the cursor, and draws on if a stroke is under way. */
  moveTo(tile: Point): void {
    const { x, y } = this.#cursor.value;
    if (tile.x === x && tile.y === y) return;
    const stroke = this.#stroke.value;
    batch(() => {
      this.#cursor.value = tile;
      if (stroke) this.#stroke.value = { ...stroke, path: [...stroke.path, tile] };
    });
  }

  release(): void {
    if (this.#stroke.value) this.edit(this.maze.value);
  }

  /** Takes back the stroke that is under way. False if there is none. */
  cancel(): boolean {
    const wasDrawing = this.#stroke.value !== null;
    this.#stroke.value = null;
    return wasDrawing;
  }

  edit(maze: Maze): void {
    const history = this.#history.value;
    if (isSameMaze(maze, history.present.maze)) this.cancel();
    else this.#goTo(record(history, { ...history.present, maze, isEdited: true }));
  }

  /** Keystrokes in a row are undone as one. */
  rename(name: string): void {
    const history = this.#history.value;
    const before = history.present === this.#lastRenamed ? undo(history) : history;
    const { id, maze } = history.present;
    this.#lastRenamed = { id, maze: { ...maze, name }, isEdited: true };
    this.#goTo(record(before, this.#lastRenamed));
  }

  /** Takes up another maze. The one in hand is an undo away, and on the shelf if it was edited. */
  open(maze: Maze): void {
    const history = this.#history.value;
    if (isSameMaze(maze, history.present.maze)) return this.#goTo(history);
    this.#goTo(record(history, { id: this.newId(), maze, isEdited: false }));
    this.#mirrorIfSymmetric();
  }

  undo(): void {
    if (!this.cancel()) this.#goTo(undo(this.#history.value));
  }

  redo(): void {
    this.#goTo(redo(this.#history.value));
  }

  #goTo(history: History<Draft>): void {
    batch(() => {
      this.#stroke.value = null;
      this.#history.value = history;
      this.isKept.value = this.shelf.keep(history.present);
    });
  }

  #mirrorIfSymmetric(): void {
    const { tiles, width } = this.committed.value;
    const leftRight = tiles.every((kind, tile) =>
      (kind === "wall") === (tiles[tile + width - 1 - 2 * (tile % width)] === "wall")
    );
    this.mirror.value = { leftRight, topBottom: false };
  }
}
