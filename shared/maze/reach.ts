import { type Maze, tileIndex, tilePoint } from "./maze.ts";
import { isWalkable, Paths } from "./paths.ts";
import { MAX_PROBLEMS, type MazeProblem, problemAt } from "./problem.ts";

/** Which tiles Wick can get to, and which pellets he cannot. */
export class Reach {
  readonly #maze: Maze;
  readonly #rooms: Int32Array;

  constructor(maze: Maze, wraps: boolean) {
    this.#maze = maze;
    this.#rooms = new Paths(maze, (tile) => isWalkable(maze.tiles[tile]), wraps).rooms();
  }

  includes(tile: number): boolean {
    return this.#rooms[tile] === this.#rooms[tileIndex(this.#maze, this.#maze.start)];
  }

  /** One problem for each room with pellets that he cannot get into. */
  strandedPellets(reason: string): MazeProblem[] {
    const maze = this.#maze;
    const stranded = [...maze.tiles.keys()].filter((tile) =>
      (maze.tiles[tile] === "pellet" || maze.tiles[tile] === "energizer") && !this.includes(tile)
    );
    const rooms = [...Map.groupBy(stranded, (tile) => this.#rooms[tile]).values()];
    return rooms.slice(0, MAX_PROBLEMS).map(([first, ...others]) => {
      const more = others.length > 0 ? ` or the ${others.length} more with it` : "";
      const message = `Wick cannot reach this ${maze.tiles[first]}${more}: ${reason}.`;
      return problemAt(maze, tilePoint(maze, first), message);
    });
  }
}
