import { type BufferGeometry, TorusGeometry } from "three";
import { TURN } from "../easing.ts";
import { ball, bothSides, buildModel, faceted, type Part, rod } from "./model.ts";

const LEAF = "#58c850";
const BARK = "#9a6a3c";
const GOLD = "#ffcb52";

function around(count: number, part: (x: number, z: number, angle: number) => Part): Part[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = index / count * TURN;
    return part(Math.cos(angle), -Math.sin(angle), angle);
  });
}

/** Each kind's parts. The first has the colour that stands for it on the floor and the minimap. */
function designs(): Record<string, Part[]> {
  const [round, bead] = [ball(12), ball(7)];
  const spike = faceted(rod(1, 1, 0, 4));
  const sprig = (height: number): Part[] => [
    { shape: rod(0.2, 0.035, 0.025), colour: BARK, at: [0, height, 0] },
    {
      shape: bead,
      colour: LEAF,
      size: [0.2, 0.03, 0.1],
      turn: [0.4, 0, 0.4],
      at: [0.18, height + 0.18, 0],
    },
  ];
  return {
    // A pear.
    green: [
      { shape: round, colour: "#8fe63c", size: 0.38, at: [0, -0.12, 0] },
      { shape: round, colour: "#8fe63c", size: [0.23, 0.34, 0.23], at: [0, 0.2, 0] },
      ...sprig(0.5),
    ],
    // A thorny burr, which looks as if it would hurt.
    red: [
      { shape: round, colour: "#f2233c", size: 0.32 },
      ...[0.6, 1.5, 2.4].flatMap((tilt) =>
        around(
          6,
          (_x, _z, angle) => ({
            shape: spike,
            colour: "#ff7a6b",
            size: [0.15, 0.6, 0.15],
            turn: [0, angle + tilt, tilt],
          }),
        )
      ),
    ],
    // A ribbed lantern fruit.
    orange: [
      ...around(
        6,
        (x, z) => ({
          shape: round,
          colour: "#ff9422",
          size: [0.24, 0.33, 0.24],
          at: [x * 0.21, 0, z * 0.21],
        }),
      ),
      ...sprig(0.26),
    ],
    // Three berries on one twig.
    cherries: [
      ...around(
        3,
        (x, z) => ({ shape: round, colour: "#e8336d", size: 0.22, at: [x * 0.26, -0.2, z * 0.26] }),
      ),
      ...around(
        3,
        (x, z, angle) => ({
          shape: rod(0.48, 0.025, 0.025),
          colour: BARK,
          turn: [0, angle, 0.55],
          at: [x * 0.26, -0.1, z * 0.26],
        }),
      ),
      ...sprig(0.26),
    ],
    // Flat and round, between two leaves.
    peach: [
      { shape: new TorusGeometry(0.24, 0.21, 8, 14), colour: "#ffa070", turn: [TURN / 4, 0, 0] },
      ...sprig(0.05),
      {
        shape: bead,
        colour: LEAF,
        size: [0.24, 0.03, 0.11],
        turn: [0.4, 0, -0.5],
        at: [-0.2, 0.3, 0],
      },
    ],
    grapes: [
      ...around(
        5,
        (x, z) => ({ shape: bead, colour: "#a86bff", size: 0.17, at: [x * 0.23, 0.14, z * 0.23] }),
      ),
      ...around(
        3,
        (x, z) => ({ shape: bead, colour: "#8a4fe0", size: 0.17, at: [x * 0.14, -0.1, z * 0.14] }),
      ),
      { shape: bead, colour: "#a86bff", size: 0.16, at: [0, -0.32, 0] },
      ...sprig(0.22),
    ],
    // A cut gem of a berry.
    strawberry: [
      { shape: faceted(rod(0.62, 0, 0.42, 7)), colour: "#ff4f6a", at: [0, -0.45, 0] },
      { shape: faceted(rod(0.15, 0.42, 0.24, 7)), colour: "#ff8093", at: [0, 0.17, 0] },
      ...around(
        5,
        (_x, _z, angle) => ({
          shape: spike,
          colour: LEAF,
          size: [0.07, 0.3, 0.07],
          turn: [0, angle, 1],
          at: [0, 0.32, 0],
        }),
      ),
    ],
    // A golden apple, cut in facets.
    apple: [
      { shape: faceted(ball(8)), colour: "#f5d547", size: [0.43, 0.37, 0.43] },
      ...sprig(0.3),
    ],
    // A ringed planet.
    galaxian: [
      { shape: round, colour: "#8f8bff", size: 0.3 },
      {
        shape: new TorusGeometry(0.5, 0.07, 4, 18),
        colour: GOLD,
        size: [1, 1, 0.4],
        turn: [1.2, 0.3, 0],
      },
    ],
    // A bellflower.
    bell: [
      ...around(
        5,
        (x, z, angle) => ({
          shape: bead,
          colour: "#d9a0ff",
          size: [0.32, 0.06, 0.17],
          turn: [0, angle, 0.7],
          at: [x * 0.26, 0.08, z * 0.26],
        }),
      ),
      { shape: bead, colour: GOLD, size: 0.15, at: [0, 0.1, 0] },
      { shape: rod(0.35, 0.03, 0.05), colour: LEAF, at: [0, -0.45, 0] },
    ],
    // A maple's winged seed, which is called a key.
    key: bothSides((side) => [
      {
        shape: round,
        colour: GOLD,
        size: [0.16, 0.4, 0.04],
        turn: [0, 0, -side * 0.8],
        at: [side * 0.32, 0.14, 0],
      },
      { shape: bead, colour: BARK, size: 0.14, at: [side * 0.1, -0.14, 0] },
    ]),
  };
}

export interface FruitLook {
  colour: string;
  /** Its range in the model's index. */
  start: number;
  count: number;
}

/** Every fruit in one model. A kind with no design of its own looks like the first. */
export function fruitModel(): { model: BufferGeometry; lookOf(kind: string): FruitLook } {
  const kinds = Object.entries(designs());
  const looks = new Map<string, FruitLook>();
  let start = 0;
  for (const [kind, parts] of kinds) {
    const count = parts.reduce((sum, { shape }) => sum + shape.index!.count, 0);
    looks.set(kind, { colour: `${parts[0].colour}`, start, count });
    start += count;
  }
  return {
    model: buildModel(kinds.flatMap(([, parts]) => parts.map((part) => ({ glow: 0.25, ...part })))),
    lookOf: (kind) => looks.get(kind) ?? looks.get(kinds[0][0])!,
  };
}
