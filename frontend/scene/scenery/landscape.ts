import { type BufferGeometry, type Color, Vector3 } from "three";
import type { Grid, Point } from "../../../shared/maze/maze.ts";
import { clamp, ease, mix, noise, TURN } from "../easing.ts";
import type { Job } from "../job.ts";
import type { Place, Plant, Spot } from "../places/place.ts";
import { colourOf } from "../shading.ts";
import { DRIFT_TILES, Planter, type Planting } from "./planter.ts";
import type { Shape } from "./shapes.ts";

/** In the landscape's own units, which are tiles except round a large maze. */
const REACH = 19;
/** The width of a facet of ground, and of the plot that holds one plant. */
const GRAINS = { plain: { facet: 3.6, plot: 3.1 }, rich: { facet: 1.7, plot: 2 } };
/** Past `REACH` the ground has the floor's colour, out to here. No camera sees further. */
const HORIZON_TILES = 200;
const GROUND_LEVEL = -0.03;
/** Round a maze of more tiles than this, everything is larger, so that there is less of it. */
const NATURAL_SIDE = 36;
const LARGEST_UNIT = 1.5;

/** How steeply each camera looks down on the maze's edge. Nothing may rise above that line. */
export const SIGHT_SLOPES = { fromSouth: 0.85, fromElsewhere: 1.2 };

/** The rectangle that the maze and its margin take up. */
export interface Clearing extends Pick<Grid, "width" | "height"> {
  margin: number;
}

/** The ground round a maze and all that grows on it, as one mesh. */
export function* landscape(clearing: Clearing, place: Place, isRich: boolean): Job<BufferGeometry> {
  const survey = new Survey(clearing, colourOf(place.palette.floor));
  const planter = new Planter();
  yield* sow(planter, survey, place, isRich);
  yield* layGround(planter, survey, place, isRich);
  return planter.geometry();
}

/** Where things are, about the middle of a clearing. */
class Survey {
  readonly unit: number;
  readonly middle: Point;
  /** From the middle to the clearing's edges, in units. */
  readonly half: Point;

  constructor({ width, height, margin }: Clearing, readonly floor: Color) {
    this.unit = clamp(Math.max(width, height) / NATURAL_SIDE, 1, LARGEST_UNIT);
    this.middle = { x: (width - 1) / 2, y: (height - 1) / 2 };
    this.half = { x: (width / 2 + margin) / this.unit, y: (height / 2 + margin) / this.unit };
  }

  spotAt(x: number, y: number): Spot {
    const [aside, ahead] = [Math.abs(x) - this.half.x, Math.abs(y) - this.half.y];
    return { x, y, aside, away: Math.hypot(Math.max(0, aside), Math.max(0, ahead)) };
  }

  tileAt({ x, y }: Point): Point {
    return { x: this.middle.x + x * this.unit, y: this.middle.y + y * this.unit };
  }

  tintAt({ away }: Spot, tone: number): (colour: Color) => void {
    const fade = ease(away, -2, REACH);
    return (colour) => colour.multiplyScalar(tone).lerp(this.floor, fade);
  }
}

function* sow(planter: Planter, survey: Survey, place: Place, isRich: boolean): Job<void> {
  const { half, unit } = survey;
  const { plot } = GRAINS[isRich ? "rich" : "plain"];
  const [columns, rows] = [half.x, half.y].map((edge) => Math.ceil((edge + REACH) / plot));
  for (let row = rows; row >= -rows; row--) {
    yield;
    for (let column = -columns; column <= columns; column++) {
      const chance = (salt: number) => noise(column * 1.37 + row * 91.7 + salt);
      const spot = survey.spotAt(
        (column + 0.7 * (chance(1) - 0.5)) * plot,
        (row + 0.7 * (chance(2) - 0.5)) * plot,
      );
      const slope = spot.y > half.y ? SIGHT_SLOPES.fromSouth : SIGHT_SLOPES.fromElsewhere;
      const seedling = spot.away < REACH - 3 && seedlingAt(place, spot, slope, isRich, chance);
      if (!seedling) continue;
      planter.add(seedling.shape, {
        ...seedling,
        ...survey.tileAt(spot),
        size: seedling.size * unit,
        tint: survey.tintAt(spot, 0.85 + 0.3 * chance(6)),
      });
    }
  }
}

/** What grows at a spot, if anything does and has room under a line of sight of this slope. */
export function seedlingAt(
  place: Place,
  spot: Spot,
  slope: number,
  isRich: boolean,
  chance: (salt: number) => number,
): Required<Omit<Planting, "x" | "y" | "wet" | "tint">> & { shape: Shape } | undefined {
  const plant = pick(place.plants, spot, chance(3));
  if (!plant || (plant.isDetail && !isRich)) return undefined;
  const { shape, sizes, sway = 0, drifts } = plant;
  const room = spot.away - (drifts ? DRIFT_TILES : 0);
  const size = Math.min(mix(...sizes, chance(4)), largestSize(shape, room, slope));
  if (size < sizes[0] * 0.6) return undefined;
  const [turn, drift] = drifts ? [0, 0.01 + chance(5)] : [chance(5) * TURN, 0];
  return { shape, level: GROUND_LEVEL, size, turn, sway, drift };
}

function pick(plants: readonly Plant[], spot: Spot, chance: number): Plant | undefined {
  return plants.find((plant) => (chance -= plant.share(spot)) < 0);
}

/** At this size, a shape `away` from the clearing just stays under the line of sight. */
function largestSize(shape: Shape, away: number, slope: number): number {
  let need = 0;
  for (const { corners } of shape) {
    for (const { at } of corners) need = Math.max(need, at.y / slope + Math.hypot(at.x, at.z));
  }
  return away / need;
}

/** Uneven facets of one colour each. */
function* layGround(planter: Planter, survey: Survey, place: Place, isRich: boolean): Job<void> {
  const facetWidth = GRAINS[isRich ? "rich" : "plain"].facet;
  const [xs, ys] = [survey.half.x, survey.half.y].map((edge) => cutsAcross(edge, facetWidth));
  const points = ys.map((y, row) =>
    xs.map((x, column) => {
      const looseness = facetWidth * 0.55;
      const stray = (salt: number) => looseness * (noise(column + row * 57 + salt) - 0.5);
      return { x: x + stray(0.3), y: y + stray(0.7) };
    })
  );
  for (let row = 1; row < ys.length; row++) {
    yield;
    for (let column = 1; column < xs.length; column++) {
      const [a, b] = points[row - 1].slice(column - 1);
      const [c, d] = points[row].slice(column - 1);
      // Judged before the corners stray, so that a shore runs along whole facets.
      const spot = survey.spotAt((xs[column - 1] + xs[column]) / 2, (ys[row - 1] + ys[row]) / 2);
      if (!isRich && !place.groundAt(spot).isBank) continue;
      const isFlipped = noise(row + column * 3.1) < 0.5;
      for (const facet of isFlipped ? [[a, c, b], [b, c, d]] : [[a, c, d], [a, d, b]]) {
        layFacet(planter, survey, place, spot, facet);
      }
    }
  }
}

function layFacet(
  planter: Planter,
  survey: Survey,
  place: Place,
  spot: Spot,
  facet: Point[],
): void {
  const { colour, isWater } = place.groundAt(spot);
  const tone = 1 + (isWater ? 0.1 : 0.24) * (noise(facet[1].x + facet[2].y * 7) - 0.5);
  const corners = facet.map((point) => {
    const { x, y } = survey.tileAt(point);
    const paint = colour.clone();
    survey.tintAt(survey.spotAt(point.x, point.y), tone)(paint);
    return { at: new Vector3(x, GROUND_LEVEL, y), colour: paint };
  });
  const wet = isWater ? 1 - ease(spot.away, 0, REACH) : 0;
  planter.add([{ corners, glows: true }], { x: 0, y: 0, wet });
}

/** Lines across the ground, two of which are the clearing's edges. */
function cutsAcross(edge: number, facetWidth: number): number[] {
  const [within, beyond] = [Math.ceil(2 * edge / facetWidth), Math.ceil(REACH / facetWidth) + 1];
  const inside = Array.from({ length: within + 1 }, (_, cut) => mix(-edge, edge, cut / within));
  const outside = Array.from({ length: beyond }, (_, cut) => edge + (cut + 1) * facetWidth);
  outside.push(HORIZON_TILES);
  return [...outside.map((cut) => -cut).reverse(), ...inside, ...outside];
}
