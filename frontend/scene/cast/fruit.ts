import { type BufferGeometry, TorusGeometry } from "three";
import { TURN } from "../easing.ts";
import { ball, bothSides, buildModel, faceted, type Part, rod } from "./model.ts";

const LEAF = "#58c850";
const BARK = "#9a6a3c";
const CREAM = "#fff1d6";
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
    acorn: [
      { shape: round, colour: "#e0a050", size: [0.3, 0.4, 0.3], at: [0, -0.08, 0] },
      { shape: round, colour: BARK, size: [0.36, 0.2, 0.36], at: [0, 0.18, 0] },
      ...sprig(0.34),
    ],
    toadstool: [
      { shape: round, colour: "#c77dff", size: [0.46, 0.2, 0.46], at: [0, 0.16, 0] },
      { shape: rod(0.55, 0.13, 0.07), colour: CREAM, at: [0, -0.45, 0] },
    ],
    bulrush: [
      { shape: round, colour: "#d98a4a", size: [0.15, 0.34, 0.15], at: [0, 0.25, 0] },
      { shape: rod(1.2, 0.04, 0.015), colour: LEAF, at: [0, -0.45, 0] },
      ...bothSides((side) => [
        {
          shape: spike,
          colour: LEAF,
          size: [0.08, 0.8, 0.03],
          turn: [0, 0, side * 0.6],
          at: [0, -0.45, 0],
        },
      ]),
    ],
    snail: [
      { shape: new TorusGeometry(0.2, 0.14, 6, 12), colour: "#ff9fb8", at: [-0.08, 0.08, 0] },
      { shape: bead, colour: BARK, size: [0.13, 0.13, 0.18], at: [-0.08, 0.08, 0] },
      { shape: round, colour: CREAM, size: [0.5, 0.11, 0.15], at: [0.05, -0.3, 0] },
      { shape: bead, colour: CREAM, size: [0.1, 0.2, 0.1], at: [0.42, -0.14, 0] },
    ],
    cairn: [0.42, 0.31, 0.19].map((width, layer) => ({
      shape: bead,
      colour: layer === 1 ? "#7f9bb0" : "#b8cfdc",
      size: [width, 0.16, width],
      at: [0, layer * 0.27 - 0.28, 0],
    })),
    raindrop: [
      { shape: round, colour: "#5cc8ff", size: 0.33, at: [0, -0.14, 0] },
      { shape: rod(0.55, 0.29, 0, 12), colour: "#5cc8ff", at: [0, 0.02, 0] },
    ],
    lotus: [
      ...around(7, (x, z, angle) => ({
        shape: bead,
        colour: "#ffc2e6",
        size: [0.32, 0.06, 0.15],
        turn: [0, angle, 0.6],
        at: [x * 0.28, 0, z * 0.28],
      })),
      { shape: bead, colour: GOLD, size: 0.15 },
    ],
    moonstone: [
      { shape: faceted(ball(6)), colour: "#e6ecff", size: [0.3, 0.5, 0.3] },
      ...around(
        4,
        (x, z) => ({ shape: bead, colour: GOLD, size: 0.07, at: [x * 0.48, 0, z * 0.48] }),
      ),
    ],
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
