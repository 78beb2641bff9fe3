import { type Color, Vector3 } from "three";
import { noise, TURN } from "../easing.ts";
import { colourOf } from "../shading.ts";

export interface Corner {
  at: Vector3;
  colour: Color;
}

/** Anticlockwise, as seen from outside. */
export interface Face {
  corners: Corner[];
  /** It has its full colour whichever way it faces. */
  glows?: boolean;
}

/** A plant or a stone, of flat faces. It stands on the origin, and is measured in tiles. */
export type Shape = Face[];

/** A point of a silhouette. Its colour holds until another is given. */
type Station = [radius: number, height: number, colour?: string];

interface Turning {
  /** How far its points stray from the true circle, as a share of the radius. */
  rough?: number;
  /** Every other point is at this share of the radius, which makes a star. */
  notch?: number;
  /** The number of sides that are left out, on the north. */
  gap?: number;
  glows?: boolean;
}

/** A silhouette, from the bottom outwards and upwards, spun about the upright axis. */
export function turned(sides: number, stations: Station[], turning: Turning = {}): Shape {
  const { rough = 0, notch = 1, gap = 0, glows } = turning;
  let colour: Color;
  const rings = stations.map(([radius, height, css], ring) => {
    if (css) colour = colourOf(css);
    return Array.from({ length: sides }, (_, side): Corner => {
      const stray = (salt: number) => rough * radius * (2 * noise(side + ring * 17 + salt) - 1);
      const reach = radius * (side % 2 ? notch : 1) + stray(0);
      const angle = (side - (sides - gap) / 2 + (rough ? ring / 2 : 0)) / sides * TURN;
      const lift = height > 0 ? stray(0.5) / 2 : 0;
      const at = new Vector3(Math.sin(angle) * reach, height + lift, Math.cos(angle) * reach);
      return { at, colour };
    });
  });
  return rings.slice(1).flatMap((above, ring) =>
    rings[ring].slice(gap).flatMap((_, side) => {
      const [below, next] = [rings[ring], (side + 1) % sides];
      return [
        ...stations[ring][0] > 0 ? [[below[side], below[next], above[side]]] : [],
        ...stations[ring + 1][0] > 0 ? [[below[next], above[next], above[side]]] : [],
      ].map((corners) => ({ corners, glows }));
    })
  );
}

interface Tuft {
  count: number;
  height: number;
  /** How far the tips lean out. */
  spread: number;
  width: number;
  colours: [root: string, tip: string];
}

/** Pointed blades from one root, each with two faces: grass, reeds, ferns or petals. */
export function blades({ count, height, spread, width, colours }: Tuft): Shape {
  const [root, tip] = colours.map(colourOf);
  return Array.from({ length: count }).flatMap((_, blade) => {
    const angle = (blade + 0.5 * noise(blade + count)) / count * TURN;
    const length = 0.65 + 0.35 * noise(blade + height);
    const corners = [
      { at: new Vector3(-width / 2, 0, spread * 0.15), colour: root },
      { at: new Vector3(width / 2, 0, spread * 0.15), colour: root },
      { at: new Vector3(0, height, spread).multiplyScalar(length), colour: tip },
    ];
    for (const { at } of corners) at.applyAxisAngle(new Vector3(0, 1, 0), angle);
    return [{ corners, glows: true }, { corners: corners.toReversed(), glows: true }];
  });
}

export function moved(shape: Shape, x: number, height: number, y: number, size = 1): Shape {
  const offset = new Vector3(x, height, y);
  return shape.map((face) => ({
    ...face,
    corners: face.corners.map(({ at, colour }) => ({
      at: at.clone().multiplyScalar(size).add(offset),
      colour,
    })),
  }));
}

/** Copies of a shape, evenly round a circle. */
export function around(shape: Shape, count: number, radius: number, height: number): Shape {
  return Array.from({ length: count }).flatMap((_, copy) => {
    const angle = copy / count * TURN;
    const lift = (noise(copy + radius) - 0.5) * radius * 0.5;
    return moved(shape, Math.sin(angle) * radius, height + lift, Math.cos(angle) * radius);
  });
}

export function boulder(foot: string, top: string): Shape {
  return turned(5, [[1, 0, foot], [0.8, 0.6, top], [0, 0.85]], { rough: 0.22 });
}

/** A thin ring on water. */
export function ripple(colour: string): Shape {
  return turned(10, [[1, 0.01, colour], [0.94, 0.01]], { glows: true, gap: 2 });
}
