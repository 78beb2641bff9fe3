import earcut, { flatten, refine } from "earcut";
import { BufferGeometry, type Color, Float32BufferAttribute } from "three";
import { squaredDistance } from "../../../shared/maze/maze.ts";
import { colourOf } from "../shading.ts";
import type { Outline } from "./outline.ts";

/** One point of a cross-section, which is swept along an outline. */
export interface Ring {
  /** Inwards from the outline. */
  inset: number;
  height: number;
  /** Of the surface's normal: 0 faces outwards and a quarter turn faces up. */
  tilt: number;
  colour: Color;
  /** The share of its colour that it gives off by itself. */
  glow: number;
  /** How far it sinks, and how far it darkens, where the outline has a dent. */
  lumps: number;
  shading: number;
}

export const WALL_HEIGHT = 0.76;

/** A ring of a wall, at a share of the wall's height. */
export function ring(
  inset: number,
  share: number,
  tilt: number,
  colour: string | Color,
  { glow = 0, lumps = 0, shading = lumps }: Partial<Ring> = {},
): Ring {
  const paint = typeof colour === "string" ? colourOf(colour) : colour;
  return { inset, height: share * WALL_HEIGHT, tilt, colour: paint, glow, lumps, shading };
}

/** Gives one of three's shapes the attributes of a sweep, so that the two can be merged. */
export function painted(shape: BufferGeometry, { r, g, b }: Color, glow: number): BufferGeometry {
  const { count } = shape.attributes.position;
  return shape.deleteAttribute("uv")
    .setAttribute("paint", new Float32BufferAttribute(Array(count).fill([r, g, b, glow]).flat(), 4))
    .setAttribute("along", new Float32BufferAttribute(count, 1));
}

/** Where a ring passes a point of an outline, seen from above. */
function planOf({ x, y, nx, ny, dent = 0 }: Outline[number], { inset, lumps }: Ring): number[] {
  const back = inset + 0.1 * dent * Math.min(1, lumps);
  return [x - nx * back, y - ny * back];
}

/** Triangles that face up, as places in the list of all of a shape's points. */
function capFaces(shape: Outline[], top: Ring): number[] {
  const { vertices, holes } = flatten(
    shape.map((outline) => outline.map((point) => planOf(point, top))),
  );
  const faces = earcut(vertices, holes);
  // A software renderer pays for every row of pixels that a triangle crosses, so slivers are dear.
  refine(faces, vertices);
  return faces.reverse();
}

/** Sweeps a cross-section along every outline, and may close each shape with a flat top. */
export function sweep(shapes: Outline[][], rings: Ring[], isCapped: boolean): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const paints: number[] = [];
  const alongs: number[] = [];
  const sides: number[] = [];
  const caps: number[] = [];
  const top = rings.length - 1;
  // Two rings in one place make a sharp change of colour, and need no faces between them.
  const hasFaces = rings.map(({ inset, height }, ring) =>
    ring < top && (rings[ring + 1].inset !== inset || rings[ring + 1].height !== height)
  );
  for (const shape of shapes) {
    const brim: number[] = [];
    for (const outline of shape) {
      let along = 0;
      // The first point comes again at the end, with the whole length behind it.
      [...outline, outline[0]].forEach((point, index) => {
        const { nx, ny, dent = 0 } = point;
        const [here, isLast] = [alongs.length, index === outline.length];
        if (index > 0) along += Math.sqrt(squaredDistance(point, outline[index - 1]));
        if (!isLast) brim.push(here + top);
        rings.forEach(({ height, tilt, colour, glow, lumps, shading }, ring) => {
          const [[x, y], tone] = [planOf(point, rings[ring]), 1 - 0.3 * dent * shading];
          positions.push(x, height * (1 - 0.14 * dent * lumps), y);
          normals.push(nx * Math.cos(tilt), Math.sin(tilt), ny * Math.cos(tilt));
          paints.push(colour.r * tone, colour.g * tone, colour.b * tone, glow);
          alongs.push(along);
          // A face of one colour has that of its last corner, so both halves end on the same one.
          const [a, b] = [here + ring, here + ring + rings.length];
          if (hasFaces[ring] && !isLast) sides.push(b, a, a + 1, b + 1, b, a + 1);
        });
      });
    }
    if (isCapped) { for (const point of capFaces(shape, rings[top])) caps.push(brim[point]); }
  }
  return new BufferGeometry()
    .setIndex(caps.concat(sides))
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setAttribute("paint", new Float32BufferAttribute(paints, 4))
    .setAttribute("along", new Float32BufferAttribute(alongs, 1));
}
