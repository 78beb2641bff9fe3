import { basename } from "node:path";
import type { Maze } from "../../shared/maze/maze.ts";
import { printMaze } from "../../shared/maze/print.ts";
import { describeProblem } from "../../shared/maze/problem.ts";
import type { MazeMenu } from "../../shared/protocol/messages.ts";
import { listMazes } from "./files.ts";

const texts = new WeakMap<Maze, string>();

/** The mazes as a page gets them. Anyone may ask at any rate, so each is printed once. */
export async function mazeMenu(folders: string[]): Promise<MazeMenu> {
  const { mazes, skipped } = await listMazes(folders);
  for (const { maze } of mazes) if (!texts.has(maze)) texts.set(maze, printMaze(maze));
  return {
    mazes: mazes.map(({ file, maze }) => ({ file, text: texts.get(maze)! })),
    skipped: skipped.map(({ file, errors }) => describeProblem(basename(file), errors[0])),
  };
}
