import { paletteOf } from "../../look/palette.ts";
import { ease, waves } from "../easing.ts";
import { type Ring, ring } from "../maze/sweep.ts";
import { blades, boulder, moved, ripple, turned } from "../scenery/shapes.ts";
import { blend } from "../shading.ts";
import type { Place, Spot } from "./place.ts";

const palette = paletteOf("pond");
const { top, edge, side, floor } = palette;

const pad = turned(8, [[1, 0.04, "#2f8a55"], [0, 0.02, "#1d6644"]], { gap: 1 });
const pads = [...pad, ...moved(pad, 1.25, 0, 0.75, 0.5)];
const flower = [
  ...turned(10, [[0.62, 0.3, "#f08cb8"], [0, 0.08, "#a83d78"]], { notch: 0.5, glows: true }),
  ...turned(8, [[0.36, 0.5, "#ffc9de"], [0, 0.2, "#e8a050"]], { notch: 0.45, glows: true }),
];
const lotus = [...pad, ...flower];
const bulrush = turned(3, [[0, 1.5, "#5a2e22"], [0.09, 1.7, "#8a4a30"], [0, 2.15]]);
const reeds = [
  ...blades({ count: 5, height: 2.1, spread: 0.7, width: 0.2, colours: ["#0f3a2c", "#5aa85a"] }),
  ...blades({ count: 1, height: 2.3, spread: 0, width: 0.1, colours: ["#0f3a2c", "#3f8045"] }),
  ...bulrush,
];
/** A stone lantern on an islet. */
const lantern = [
  ...boulder("#2c3c44", "#5c6a70"),
  ...turned(4, [[0.3, 0.6, "#77707f"], [0.2, 1.3], [0.5, 1.45], [0.3, 1.5]]),
  ...turned(4, [[0.3, 1.5, "#e87a9c"], [0.3, 1.9, "#ffb8a0"]], { glows: true }),
  ...turned(4, [[0.8, 1.85, "#8d8296"], [0.2, 2.25], [0, 2.6]]),
];

/** Reeds stand in beds, and lilies lie between them. */
const shallows = ({ x, y, away }: Spot) => ease(waves(x / 4, y / 4) + away / 20, 0.45, 0.7);

/** Basins of rose marble, brimming with water, among lotus and reeds. */
export const pond: Place = {
  palette,
  walls: {
    section: (isRich): Ring[] => [
      ring(0, 0, 0, blend(floor, side, 0.35)),
      ...isRich
        ? [
          ring(0, 0.84, 0, side),
          ring(-0.035, 0.87, 0, blend(side, edge, 0.6)),
          ring(-0.01, 1, 0.9, edge),
          ring(0.08, 1, 1.7, edge),
          ring(0.1, 0.95, 1, blend(top, floor, 0.4)),
          ring(0.13, 0.95, Math.PI / 2, top),
        ]
        : [
          ring(0, 1, 0, side, { glow: 0.25 }),
          ring(0.09, 1, 1.1, edge),
          ring(0.09, 1, Math.PI / 2, top),
        ],
    ],
    ripples: 1,
    blocks: { perTile: 1, courses: 2.4, relief: 0.24 },
    trim: { colour: edge, from: 0.83, sag: 0.001 },
  },
  paving: [1, 1],
  ornaments: [moved(pads, -0.1, 0, -0.05, 0.3), moved(lotus, 0, 0, 0, 0.4)],
  groundAt: (spot) => ({ colour: blend("#0f4a4c", "#12402f", shallows(spot)), isWater: true }),
  flow: 0,
  plants: [
    { shape: lantern, share: ({ away }) => away > 2.5 && away < 7 ? 0.035 : 0, sizes: [1, 1.2] },
    { shape: reeds, share: (spot) => 0.6 * shallows(spot), sizes: [1, 1.7], sway: 0.05 },
    { shape: lotus, share: () => 0.15, sizes: [0.8, 1.3] },
    { shape: pads, share: ({ away }) => away < 9 ? 0.3 : 0.15, sizes: [0.5, 0.95] },
    { shape: ripple("#2b7a78"), share: () => 0.08, sizes: [0.6, 1.2], isDetail: true },
  ],
  motes: { colour: "#b8f58a", climb: 0.1 },
};
