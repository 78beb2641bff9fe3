/** A whole number from 0 to `count - 1`. */
export type Dice = (count: number) => number;

/** A place on the plan: its column and its row. */
export type Spot = readonly [number, number];

/** The piece that is the outer wall, and everything beyond the plan. */
export const OUTER = 0;
const FREE = -1;

/** Each shape with how much it is liked, and its rows parted by slashes. */
const SHAPES: readonly (readonly [number, string])[] = [
  [90, "###/ # "],
  [50, "##/# "],
  [60, "###/#  "],
  [24, "###"],
  [12, "##"],
  [12, "## / ##"],
  [24, " # /###/ # "],
  [16, "###/ # / # "],
  [6, "###/#  /#  "],
];

/** Every way to lay each shape, as steps from its first spot in reading order. */
const LAYINGS = SHAPES.flatMap(([liking, drawing]) => {
  const spots = drawing.split("/").flatMap((row, y) =>
    [...row].flatMap((symbol, x): Spot[] => symbol === "#" ? [[x, y]] : [])
  );
  const ways = new Map(turnings(spots).map((way) => [way.join(), way]));
  return [...ways.values()].map((steps) => ({ steps, liking: liking / ways.size }));
});

function turnings(spots: readonly Spot[]): Spot[][] {
  return Array.from({ length: 8 }, (_, bits) => {
    const turned = spots.map(([x, y]) => bits & 1 ? [y, x] : [x, y])
      .map(([x, y]) => [bits & 2 ? -x : x, bits & 4 ? -y : y])
      .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    return turned.map(([x, y]): Spot => [x - turned[0][0], y - turned[0][1]]);
  });
}

/**
 * The left half of a maze as a jigsaw of wall pieces. Corridors run along the seams, so none can
 * end blind. The last column lies on the axis, and a piece that enters it joins its mirror image.
 */
export class Jigsaw {
  readonly #pieces: number[];
  #count = OUTER;

  constructor(readonly columns: number, readonly rows: number) {
    this.#pieces = new Array(columns * rows).fill(FREE);
  }

  pieceAt(column: number, row: number): number {
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? this.#pieces[row * this.columns + column] : OUTER;
  }

  isFree([column, row]: Spot): boolean {
    return this.pieceAt(column, row) === FREE;
  }

  lay(spots: readonly Spot[], piece = ++this.#count): void {
    for (const [column, row] of spots) this.#pieces[row * this.columns + column] = piece;
  }

  /** Lays pieces on all the spots that are left. */
  fill(dice: Dice): void {
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        if (this.isFree([column, row])) this.lay(this.#choose(column, row, dice));
      }
    }
  }

  #choose(column: number, row: number, dice: Dice): Spot[] {
    const choices = LAYINGS.flatMap(({ steps, liking }) => {
      const spots = steps.map(([x, y]): Spot => [column + x, row + y]);
      if (!spots.every((spot) => this.isFree(spot)) || !this.#mirrorsWell(spots)) return [];
      return { spots, weight: Math.ceil(liking * 1000 / 40 ** this.#strands(spots)) };
    });
    let roll = dice(choices.reduce((sum, { weight }) => sum + weight, 0) || 1);
    return choices.find(({ weight }) => (roll -= weight) < 0)?.spots ?? [[column, row]];
  }

  /** Joined to its mirror image, a piece must not grow much larger than the others. */
  #mirrorsWell(spots: readonly Spot[]): boolean {
    const axis = this.columns - 1;
    const onAxis = spots.filter(([column]) => column === axis).length;
    return onAxis === 0 || spots.length * 2 - onAxis <= (this.columns > 3 ? 6 : 4);
  }

  /** How many spots a piece would leave on their own, to become plain boxes. */
  #strands(spots: readonly Spot[]): number {
    const staysFree = (spot: Spot) =>
      this.isFree(spot) && !spots.some(([x, y]) => x === spot[0] && y === spot[1]);
    const alone = spots.flatMap(around)
      .filter((spot) => staysFree(spot) && !around(spot).some(staysFree));
    return new Set(alone.map(String)).size;
  }
}

function around([x, y]: Spot): Spot[] {
  return [[x, y - 1], [x - 1, y], [x, y + 1], [x + 1, y]];
}
