import type { Color } from "three";
import type { Point } from "../../../shared/maze/maze.ts";
import type { Palette } from "../../look/palette.ts";
import type { Ring } from "../maze/sweep.ts";
import type { Shape } from "../scenery/shapes.ts";

/** A point of the landscape, from the middle of the maze. */
export interface Spot extends Point {
  /** From the maze's edge. */
  away: number;
  /** East or west of the maze's sides. It is negative north and south of the maze. */
  aside: number;
}

export interface Plant {
  shape: Shape;
  /** Of the plots at such a spot that it takes. */
  share(spot: Spot): number;
  sizes: [least: number, most: number];
  sway?: number;
  /** It rides the current. */
  drifts?: boolean;
  /** It is left out at `low`. */
  isDetail?: boolean;
}

/** All that makes one place look unlike the others. */
export interface Place {
  palette: Palette;
  walls: {
    /** From the foot up to the top. The first two rings make the side. */
    section(isRich: boolean): Ring[];
    /** The width of the stones, bushes or trunks that they are made of. Smooth without it. */
    lumpTiles?: number;
    /** What their sides are built of. `relief` is how much the blocks darken at their edges. */
    blocks: { perTile: number; courses: number; relief: number };
    /** What hangs over their sides: down to a share of the height, in scallops `sag` tiles deep. */
    trim: { colour: string; from: number; sag: number };
    /** Above `low`: how much their tops ripple. */
    ripples: number;
  };
  /** Above `low`: the floor's joints in each tile, across and down. */
  paving: [across: number, down: number];
  /** For the tops of walls. They are small and dim, so as not to look like something to collect. */
  ornaments: readonly Shape[];
  /** At `low` only banks are drawn, and all other ground has the floor's colour. */
  groundAt(spot: Spot): { colour: Color; isWater: boolean; isBank?: boolean };
  /** In tiles a second. */
  flow: number;
  plants: readonly Plant[];
  /** Specks in the air round the maze, and how fast they climb or fall. */
  motes: { colour: string; climb: number };
}
