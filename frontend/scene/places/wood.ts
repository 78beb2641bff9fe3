import { paletteOf } from "../../look/palette.ts";
import { ease, waves } from "../easing.ts";
import { type Ring, ring } from "../maze/sweep.ts";
import { blades, boulder, moved, type Shape, turned } from "../scenery/shapes.ts";
import { blend } from "../shading.ts";
import type { Place } from "./place.ts";

const palette = paletteOf("wood");
const { top, side, floor } = palette;

const bough = turned(5, [[1.15, 0, "#2b3878"], [0, 1.6, "#6c70cc"]], { rough: 0.12 });
const fir = [
  ...moved(bough, 0, 0.2, 0),
  ...moved(bough, 0, 1.35, 0, 0.72),
  ...moved(bough, 0, 2.25, 0, 0.48),
];

function toadstools(rim: string, crown: string): Shape {
  const one = [
    ...turned(3, [[0.24, 0, "#6a5c9c"], [0, 1.5, "#f0e8ff"]], { glows: true }),
    ...turned(7, [[0.6, 1, rim], [0, 1.5, crown]], { glows: true }),
  ];
  return [...one, ...moved(one, 0.65, 0, 0.4, 0.5)];
}

/** With the pool of light that they cast. */
function glowing(rim: string, crown: string): Shape {
  const pool = turned(7, [[0.95, 0.01, floor], [0, 0.02, crown]], { glows: true });
  return [...toadstools(rim, crown), ...pool];
}

const stump = [
  ...turned(8, [[0.9, 0, "#1c1226"], [0.5, 0.35, "#43304f"], [0.48, 0.8]], { notch: 0.75 }),
  ...turned(8, [[0.48, 0.8, "#6a5078"], [0, 0.8, "#43304f"]], { notch: 0.75 }),
];
/** The sawn end of a trunk, with its rings. */
const log = [
  ...turned(6, [[0.42, -0.1, "#3a2838"], [0.38, 0.14, side]]),
  ...turned(6, [[0.38, 0.14, "#9a7a80"], [0, 0.14, "#6b4a58"]], { glows: true }),
];
const bramble = blades({
  count: 6,
  height: 1,
  spread: 0.9,
  width: 0.18,
  colours: ["#150e28", "#5a3f8a"],
});

/** A stockade of old trunks under firs, lit by toadstools. */
export const wood: Place = {
  palette,
  walls: {
    section: (isRich): Ring[] => [
      ring(0.02, 0, 0.2, blend(floor, side, 0.6), { lumps: 1.3 }),
      ring(0.02, 1.04, 0.2, side, { lumps: 1.3, shading: 0, glow: 0.4 }),
      isRich
        ? ring(0.17, 0.95, Math.PI / 2, top)
        : ring(0.02, 1.04, Math.PI / 2, top, { lumps: 1.3, shading: 0.4 }),
    ],
    lumpTiles: 0.85,
    ripples: 0,
    blocks: { perTile: 2.2, courses: 0.7, relief: 0.72 },
    trim: { colour: top, from: 0.86, sag: 0.13 },
  },
  paving: [0, 0],
  ornaments: [
    moved(toadstools("#3f9cc4", "#2f5fb0"), -0.1, 0, 0, 0.33),
    moved(toadstools("#b050a8", "#7a349c"), -0.1, 0, 0, 0.33),
    moved(fir, 0, -0.08, 0, 0.27),
    log,
  ],
  groundAt: ({ x, y }) => ({
    colour: blend("#1b1334", "#1a2044", ease(waves(x / 3, y / 3), -0.5, 0.5)),
    isWater: false,
  }),
  flow: 0,
  plants: [
    { shape: fir, share: ({ away }) => away > 2.4 ? 0.32 : 0, sizes: [1, 1.55], sway: 0.008 },
    {
      shape: glowing("#5fd8ff", "#2f5fb0"),
      share: ({ away }) => 0.7 / (3 + away),
      sizes: [0.8, 1.7],
    },
    {
      shape: glowing("#ff78e0", "#7a349c"),
      share: ({ away }) => 0.5 / (3 + away),
      sizes: [0.8, 1.7],
    },
    { shape: stump, share: () => 0.06, sizes: [0.8, 1.2] },
    { shape: bramble, share: ({ away }) => away < 4 ? 0.25 : 0, sizes: [0.7, 1.1], sway: 0.04 },
    { shape: boulder("#1c1630", "#43406a"), share: () => 0.08, sizes: [0.5, 1], isDetail: true },
  ],
  motes: { colour: "#d08aff", climb: 0.25 },
};
