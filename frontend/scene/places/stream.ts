import { paletteOf } from "../../look/palette.ts";
import { ease, waves } from "../easing.ts";
import { type Ring, ring } from "../maze/sweep.ts";
import { blades, boulder, moved, turned } from "../scenery/shapes.ts";
import { blend } from "../shading.ts";
import type { Place, Spot } from "./place.ts";

const palette = paletteOf("stream");
const { top, edge, side, floor } = palette;

const stone = boulder("#2e3858", "#7586a8");
const mossy = [...boulder("#2e3858", "#3f7a62"), ...moved(stone, 1, 0, 0.5, 0.5)];
const fern = blades({
  count: 8,
  height: 0.9,
  spread: 1.3,
  width: 0.6,
  colours: ["#0e2e34", "#3f9a78"],
});
/** A weeping crown on a pale trunk. */
const willow = [
  ...turned(4, [[0.3, 0, "#39405c"], [0.14, 2, "#8a93b0"]]),
  ...turned(12, [[1.5, 0.9, "#17474f"], [1.25, 2.5, "#3b8a80"], [0, 3.2, "#62ad94"]], {
    notch: 0.72,
  }),
];
const iris = [
  ...blades({ count: 4, height: 1.4, spread: 0.4, width: 0.2, colours: ["#0e2e34", "#3f9a78"] }),
  ...turned(6, [[0.35, 1.25, "#9aa8ff"], [0, 1.1, "#5a4fd0"]], { notch: 0.4, glows: true }),
];
/** A low crest across the stream, so that it seems to dwindle as it sinks. */
const crest = turned(10, [[0.85, 0, "#16386a"], [0.74, 0.1, "#6fa4d8"]], { glows: true, gap: 7 });
const foam = [...moved(crest, 0, 0, -0.9), ...moved(crest, 0.3, 0, -0.1, 0.6)];
const turf = turned(7, [[1.25, 0, "#2c3a56"], [0, 0.25, "#2a7a60"]], { rough: 0.2 });
const islet = [...turf, ...moved(iris, -0.3, 0.1, 0, 0.8), ...moved(stone, 0.7, 0, 0.3, 0.45)];
const eyot = [...moved(turf, 0, 0, 0, 1.3), ...moved(willow, 0, 0.2, 0, 0.8)];
const moss = turned(6, [[0.42, 0.01, "#47766f"], [0, 0.06, "#4f8f70"]], { rough: 0.25 });

/** How far a spot is up the bank. It is negative in the water, which runs past both sides. */
const upBank = ({ aside }: Spot) => aside - 3.2;
const onLand = (share: number) => (spot: Spot) => upBank(spot) > 1.2 ? share : 0;
const inWater = (share: number) => (spot: Spot) => upBank(spot) < -1.2 ? share : 0;

/** An island of river stones, in running water between banks of fern and willow. */
export const stream: Place = {
  palette,
  walls: {
    section: (isRich): Ring[] => [
      ring(-0.03, 0, 0, blend(floor, side, 0.5), { lumps: 0.6 }),
      ...isRich
        ? [ring(-0.05, 0.72, 0.2, edge, { lumps: 1 }), ring(0, 0.9, 0.8, edge, { lumps: 1 })]
        : [ring(0.03, 1, 0.2, edge, { lumps: 0.6, shading: 0 })],
      ring(isRich ? 0.17 : 0.03, 1, Math.PI / 2, top, { lumps: isRich ? 0 : 0.6, shading: 0.5 }),
    ],
    lumpTiles: 1,
    ripples: 0,
    blocks: { perTile: 1.5, courses: 2, relief: 0.55 },
    trim: { colour: top, from: 0.9, sag: 0.08 },
  },
  paving: [0.25, 2],
  ornaments: [moved(fern, 0, 0, 0, 0.4), moved(mossy, -0.1, 0, 0, 0.3), moss],
  groundAt(spot): ReturnType<Place["groundAt"]> {
    const height = upBank(spot);
    const depth = ease(Math.min(-height, spot.away) + waves(spot.x, spot.y / 5), 0, 3.5);
    return height < 0
      ? { colour: blend("#1f5580", "#113360", depth), isWater: true }
      : { colour: blend("#2c3a56", "#143a3c", ease(height, 0.5, 2)), isWater: false, isBank: true };
  },
  flow: 1.5,
  plants: [
    { shape: mossy, share: (spot) => Math.abs(upBank(spot)) < 1.2 ? 0.8 : 0, sizes: [0.6, 1.1] },
    { shape: eyot, share: (spot) => spot.away > 4 ? inWater(0.14)(spot) : 0, sizes: [1, 1.3] },
    { shape: islet, share: inWater(0.16), sizes: [0.9, 1.4], sway: 0.02 },
    { shape: mossy, share: inWater(0.12), sizes: [0.5, 1] },
    { shape: foam, share: inWater(0.6), sizes: [0.8, 1.3], drifts: true },
    { shape: willow, share: onLand(0.2), sizes: [1, 1.5], sway: 0.015 },
    { shape: fern, share: onLand(0.3), sizes: [0.8, 1.3], sway: 0.05 },
    { shape: iris, share: onLand(0.2), sizes: [0.9, 1.2], sway: 0.05 },
  ],
  motes: { colour: "#a8d4ff", climb: 0.3 },
};
