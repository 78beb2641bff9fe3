import { computed, signal } from "@preact/signals";
import type { Maze } from "../../shared/maze/maze.ts";
import { printMaze } from "../../shared/maze/print.ts";
import { readMaze } from "../../shared/maze/read.ts";
import type { MazeMenu } from "../../shared/protocol/messages.ts";

export interface MazeEntry {
  /** Its file on the server, or the key of a maze that only this page has. */
  file: string;
  title: string;
  text: string;
  maze: Maze;
  isListed: boolean;
}

/** No file on the server can have this name, as it has no extension. */
const OWN_KEY = "(own)";

/** The mazes on offer: the server's, and the last one that was dropped, drawn or generated. */
export class Library {
  readonly #listed = signal<MazeEntry[]>([]);
  readonly #own = signal<MazeEntry | null>(null);
  readonly skipped = signal<string[]>([]);
  readonly entries = computed(() => {
    const own = this.#own.value;
    return own ? [...this.#listed.value, own] : this.#listed.value;
  });

  /** The list stays as it is while the server is away. */
  async refresh(): Promise<void> {
    const list: MazeMenu | null = await fetch("api/mazes").then((reply) => reply.json())
      .catch(() => null);
    if (!list) return;
    this.skipped.value = list.skipped;
    this.#listed.value = list.mazes.map(({ file, text }) => {
      const maze = this.mazeOf(text);
      return { file, title: maze.name || titleOf(file), text, maze, isListed: true };
    });
  }

  /** By file name, in any letter case and with or without its extension. */
  find(name: string): MazeEntry | undefined {
    const entries = this.entries.value;
    const isNamed = (file: string) => file.toLowerCase() === name.toLowerCase();
    return entries.find(({ file }) => file === name) ??
      entries.find(({ file }) => isNamed(file) || isNamed(withoutExtension(file)));
  }

  /** Offers a maze of the player's own, and gives its key. */
  adopt(maze: Maze, fallbackTitle: string): string {
    const title = maze.name || titleOf(fallbackTitle);
    this.#own.value = { file: OWN_KEY, title, text: printMaze(maze), maze, isListed: false };
    return OWN_KEY;
  }

  /** For the server's own text. A known maze gives the same object, which spares a rebuild. */
  mazeOf(text: string): Maze {
    const known = this.entries.peek().findLast((entry) => entry.text === text);
    if (known) return known.maze;
    const reading = readMaze(text);
    if (!reading.ok) throw new Error(`The server sent a bad maze: ${reading.errors[0].message}`);
    return reading.maze;
  }
}

function withoutExtension(file: string): string {
  return file.replace(/\.\w+$/, "");
}

function titleOf(file: string): string {
  const words = withoutExtension(file).replace(/[-_]+/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
