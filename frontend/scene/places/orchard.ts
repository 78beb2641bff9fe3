import { paletteOf } from "../../look/palette.ts";
import { ease, waves } from "../easing.ts";
import { type Ring, ring } from "../maze/sweep.ts";
import { around, blades, moved, type Shape, turned } from "../scenery/shapes.ts";
import { blend } from "../shading.ts";
import type { Place, Spot } from "./place.ts";

const palette = paletteOf("orchard");
const { top, edge, side, floor } = palette;

/** It fades into the earth at its edge. */
const lawn = turned(5, [[0.85, 0.02, floor], [0, 0.03, "#6a6224"]], { rough: 0.15, glows: true });

function tree(shade: string, light: string, fruit: string): Shape {
  const apple = turned(4, [[0.22, -0.08, fruit], [0, 0.12]], { glows: true });
  return [
    ...turned(3, [[0.3, 0, "#7a4a2c"], [0.15, 1.2, "#5c3422"]]),
    ...moved(lawn, 0, 0, 0, 1.4),
    ...turned(6, [[0, 0.7, shade], [1.3, 1.5], [1, 2.45, light], [0, 2.8]], { rough: 0.14 }),
    ...around(apple, 3, 1.12, 2.15),
  ];
}

const pumpkin = [
  ...turned(7, [[0, -0.3, "#7a3210"], [0.62, 0.3, "#c8641c"], [0, 0.62]]),
  ...turned(3, [[0.09, 0.55, "#3f5a1c"], [0, 0.9]]),
];
const grass = [
  ...blades({ count: 5, height: 0.9, spread: 0.5, width: 0.2, colours: ["#4a4418", "#b8a440"] }),
  ...lawn,
];
const haystack = turned(7, [[1, 0, "#6a4a1c"], [0.85, 0.9, "#a8823a"], [0, 1.7]], { rough: 0.08 });
const leaves = (colour: string) =>
  around(turned(4, [[0.13, 0.03, colour], [0, 0.05]], { notch: 0.55 }), 3, 0.26, 0.07);
const bush = turned(6, [[0.4, 0, edge], [0.34, 0.22, "#6f9430"], [0, 0.36]], { rough: 0.15 });

const beyond = (least: number, share: number) => ({ away }: Spot) => away > least ? share : 0;

/** Brick beds under clipped hedges, among fruit trees at the end of an autumn day. */
export const orchard: Place = {
  palette,
  walls: {
    section: (isRich): Ring[] => [
      ring(0, 0, 0, blend(floor, side, 0.5)),
      ...isRich
        ? [
          ring(0, 0.62, 0, side, { glow: 0.2 }),
          ring(0, 0.62, 0, edge),
          ring(-0.06, 0.82, 0.5, blend(edge, top, 0.6), { lumps: 0.8 }),
        ]
        : [ring(0.05, 1, 0, side, { lumps: 0.5, shading: 0, glow: 0.2 })],
      ring(0.05, 1, Math.PI / 2, top, { lumps: 0.5 }),
    ],
    lumpTiles: 1.2,
    ripples: 0,
    blocks: { perTile: 2.4, courses: 4.5, relief: 0.42 },
    trim: { colour: top, from: 0.68, sag: 0.08 },
  },
  paving: [0, 0],
  ornaments: [bush, leaves("#c8542c"), leaves("#c89a38"), moved(bush, 0.1, 0, 0, 0.8)],
  groundAt: ({ x, y }) => ({
    colour: blend(floor, "#40301a", ease(waves(x / 3, y / 3), -0.4, 0.7)),
    isWater: false,
  }),
  flow: 0,
  plants: [
    { shape: tree("#7a2418", "#d8582a", "#ffc850"), share: beyond(2.5, 0.13), sizes: [1, 1.4] },
    { shape: tree("#7a5214", "#d09a2c", "#e0301e"), share: beyond(2.5, 0.09), sizes: [1, 1.4] },
    { shape: tree("#2f4a18", "#7a9428", "#f03c28"), share: beyond(2.5, 0.07), sizes: [1, 1.4] },
    { shape: haystack, share: beyond(2, 0.025), sizes: [0.8, 1.1] },
    { shape: pumpkin, share: ({ away }) => away < 5 ? 0.16 : 0.02, sizes: [0.7, 1.1] },
    { shape: grass, share: ({ away }) => away < 8 ? 0.35 : 0.1, sizes: [0.9, 1.4], sway: 0.08 },
    { shape: leaves("#d8702c"), share: () => 0.25, sizes: [1.8, 2.6] },
  ],
  motes: { colour: "#ff9a4a", climb: -0.35 },
};
