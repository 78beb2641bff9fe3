import { type Direction, DIRECTIONS, DX, DY } from "./direction.ts";
import { type Grid, NO_TILE, type TileKind } from "./maze.ts";

export const UNREACHABLE = 0xffff;

export function isWalkable(kind: TileKind): boolean {
  return kind === "floor" || kind === "pellet" || kind === "energizer";
}

/** How the open tiles of a grid join up, and how far apart they are on foot. */
export class Paths {
  readonly #neighbours: Int32Array;
  readonly #fields = new Map<number, Uint16Array>();
  // Scratch space, so that a search allocates and clears nothing.
  readonly #queue: Int32Array;
  readonly #visitedIn: Float64Array;
  readonly #steps: Uint16Array;
  #searches = 0;

  constructor(
    { width, height }: Pick<Grid, "width" | "height">,
    isOpen: (tile: number) => boolean,
    wraps: boolean,
  ) {
    const size = width * height;
    this.#neighbours = new Int32Array(size * 4).fill(NO_TILE);
    this.#queue = new Int32Array(size);
    this.#visitedIn = new Float64Array(size);
    this.#steps = new Uint16Array(size);
    for (let tile = 0; tile < size; tile++) {
      if (!isOpen(tile)) continue;
      for (const direction of DIRECTIONS) {
        const x = tile % width + DX[direction];
        const y = Math.floor(tile / width) + DY[direction];
        if (!wraps && (x < 0 || y < 0 || x >= width || y >= height)) continue;
        const next = (y + height) % height * width + (x + width) % width;
        if (isOpen(next)) this.#neighbours[tile * 4 + direction] = next;
      }
    }
  }

  /** The open tile next to `tile`, or `NO_TILE`. */
  neighbour(tile: number, direction: Direction): number {
    return this.#neighbours[tile * 4 + direction];
  }

  /** Every tile's walking distance from `origin`. Kept for good, so ask only for landmarks. */
  distancesFrom(origin: number): Uint16Array {
    let field = this.#fields.get(origin);
    if (!field) {
      this.#search(origin, NO_TILE);
      field = this.#steps.map((_, tile) => this.#stepsTo(tile));
      this.#fields.set(origin, field);
    }
    return field;
  }

  /**
   * The walking distance from `origin` of each neighbour of `tile`, by direction. For an origin
   * that moves: the search stops as soon as it knows, so its cost does not grow with the maze.
   */
  distancesAround(tile: number, origin: number): number[] {
    this.#search(origin, tile);
    return DIRECTIONS.map((direction) => {
      const next = this.neighbour(tile, direction);
      return next === NO_TILE ? UNREACHABLE : this.#stepsTo(next);
    });
  }

  /** For each tile, the first tile of the room it is in. A closed tile is a room of its own. */
  rooms(): Int32Array {
    const rooms = new Int32Array(this.#steps.length).fill(NO_TILE);
    for (let first = 0; first < rooms.length; first++) {
      if (rooms[first] !== NO_TILE) continue;
      const found = this.#search(first, NO_TILE);
      for (let index = 0; index < found; index++) rooms[this.#queue[index]] = first;
    }
    return rooms;
  }

  #stepsTo(tile: number): number {
    return this.#visitedIn[tile] === this.#searches ? this.#steps[tile] : UNREACHABLE;
  }

  /** Breadth first, until `last` and its neighbours have their distances. Counts the tiles. */
  #search(origin: number, last: number): number {
    const search = ++this.#searches;
    const queue = this.#queue;
    const visitedIn = this.#visitedIn;
    const steps = this.#steps;
    queue[0] = origin;
    visitedIn[origin] = search;
    steps[origin] = 0;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      const tile = queue[head];
      for (let link = tile * 4; link < tile * 4 + 4; link++) {
        const next = this.#neighbours[link];
        if (next === NO_TILE || visitedIn[next] === search) continue;
        visitedIn[next] = search;
        steps[next] = steps[tile] + 1;
        queue[tail++] = next;
      }
      if (tile === last) break;
    }
    return tail;
  }
}
