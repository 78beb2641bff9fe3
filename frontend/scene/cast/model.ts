import {
  type BufferGeometry,
  CylinderGeometry,
  Euler,
  Float32BufferAttribute,
  Matrix4,
  SphereGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { indexed } from "../indexed.ts";
import { colourOf } from "../shading.ts";

type Triple = readonly [x: number, y: number, z: number];

/** A piece of a model, placed relative to its joint. A model faces +z. */
export interface Part {
  shape: BufferGeometry;
  /** In CSS hex, or a number for that share of the figure's own tint. */
  colour: string | number;
  size?: number | Triple;
  turn?: Triple;
  at?: Triple;
  /** The share of its colour that it gives off by itself. */
  glow?: number;
  joint?: number;
}

/** Of radius 1. */
export function ball(segments: number): BufferGeometry {
  return new SphereGeometry(1, segments, Math.ceil(segments * 0.6));
}

/** Stands on the origin, and tapers from one radius to another. Its ends are open. */
export function rod(length: number, foot: number, tip: number, segments = 5): BufferGeometry {
  return new CylinderGeometry(tip, foot, length, segments, 1, true).translate(0, length / 2, 0);
}

/** The same shape with flat faces. */
export function faceted(shape: BufferGeometry): BufferGeometry {
  const flat = shape.toNonIndexed();
  flat.computeVertexNormals();
  return indexed(flat);
}

/** Parts for the right and the left. */
export function bothSides(parts: (side: 1 | -1) => Part[]): Part[] {
  return [...parts(1), ...parts(-1)];
}

export function buildModel(parts: Part[]): BufferGeometry {
  return mergeGeometries(parts.map((part) => {
    const { colour, size = 1, turn = [0, 0, 0], at = [0, 0, 0], glow = 0, joint = 0 } = part;
    const shape = part.shape.clone().deleteAttribute("uv")
      .scale(...(typeof size === "number" ? [size, size, size] as Triple : size))
      .applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(...turn)).setPosition(...at));
    const everywhere = (values: number[]) =>
      new Float32BufferAttribute(
        Array(shape.attributes.position.count).fill(values).flat(),
        values.length,
      );
    const isTinted = typeof colour === "number";
    const rgb = isTinted ? [colour, colour, colour] : colourOf(colour).toArray();
    return shape.setAttribute("paint", everywhere([...rgb, glow]))
      .setAttribute("rigging", everywhere([joint, Number(isTinted)]));
  }));
}

/** A model in two degrees of detail, as two ranges of one geometry. */
export class Detailed {
  readonly geometry: BufferGeometry;
  readonly #fineCorners: number;

  constructor(fine: BufferGeometry, coarse: BufferGeometry) {
    this.geometry = mergeGeometries([fine, coarse]);
    this.#fineCorners = fine.index!.count;
  }

  show(isFine: boolean): void {
    if (isFine) this.geometry.setDrawRange(0, this.#fineCorners);
    else this.geometry.setDrawRange(this.#fineCorners, Infinity);
  }
}
