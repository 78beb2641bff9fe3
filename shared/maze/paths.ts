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
  readonly #size: number;

  constructor(
    { width, height }: Pick<Grid, "width" | "height">,
    isOpen: (tile: number) => boolean,
    wraps: boolean,
  ) {
    const size = width * height;
    this.#neighbours = new Int32Array(size * 4).fill(NO_TILE);
    this.#size = size;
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
      field = new Uint16Array(this.#size).fill(UNREACHABLE);
      this.#flood(origin, field);
      this.#fields.set(origin, field);
    }
    return field;
  }

  /** For each tile, the first tile of the room it is in. A closed tile is a room of its own. */
  rooms(): Int32Array {
    const rooms = new Int32Array(this.#size);
    const steps = new Uint16Array(this.#size).fill(UNREACHABLE);
    for (let first = 0; first < rooms.length; first++) {
      if (steps[first] !== UNREACHABLE) continue;
      for (const tile of this.#flood(first, steps)) rooms[tile] = first;
    }
    return rooms;
  }

  /** Breadth first: writes the distance of each tile that it reaches, and gives those tiles. */
  #flood(origin: number, steps: Uint16Array): number[] {
    const reached = [origin];
    steps[origin] = 0;
    for (const tile of reached) {
      for (let link = tile * 4; link < tile * 4 + 4; link++) {
        const next = this.#neighbours[link];
        if (next === NO_TILE || steps[next] !== UNREACHABLE) continue;
        steps[next] = steps[tile] + 1;
        reached.push(next);
      }
    }
    return reached;
  }
}
