import {
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  OneFactor,
} from "three";
import { type Drawable, drawable, type Layer, type Lighting, type Shader } from "../shading.ts";

/** Quads past this many in a frame are left out, so add the dispensable ones last. */
const CAPACITY = 1024;
const FLOATS_PER_VERTEX = 9;
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

/** Blending for colours that are multiplied by their alpha. An alpha of 0 then adds light. */
export const PREMULTIPLIED = {
  blending: CustomBlending,
  blendSrc: OneFactor,
  depthWrite: false,
  side: DoubleSide,
};

/** Translucent quads that are listed anew for each frame and drawn in one call. */
export class Quads {
  readonly mesh: Drawable;
  readonly #buffer = new InterleavedBuffer(
    new Float32Array(CAPACITY * 4 * FLOATS_PER_VERTEX),
    FLOATS_PER_VERTEX,
  )
    .setUsage(DynamicDrawUsage);
  #count = 0;

  /** The fragment shader is given `spot` and `tint`. */
  constructor(layer: Layer, lighting: Lighting, shader: Omit<Shader, "shared" | "vertexShader">) {
    const quads = Array.from(
      { length: CAPACITY },
      (_, quad) => [0, 1, 2, 0, 2, 3].map((corner) => quad * 4 + corner),
    );
    const geometry = new BufferGeometry().setIndex(quads.flat())
      .setAttribute("position", new InterleavedBufferAttribute(this.#buffer, 3, 0))
      .setAttribute("uv", new InterleavedBufferAttribute(this.#buffer, 2, 3))
      .setAttribute("paint", new InterleavedBufferAttribute(this.#buffer, 4, 5));
    this.mesh = drawable(geometry, layer, lighting, {
      ...PREMULTIPLIED,
      depthTest: layer === "decals",
      shared: "varying vec2 spot; flat varying vec4 tint;",
      vertexShader: `attribute vec4 paint;
        void main() { spot = uv; tint = paint; gl_Position = project(position); }`,
      ...shader,
    });
  }

  /** `vertexAt` gives a corner's position, `spot` and `tint`. Its `u` and `v` are -1 or 1. */
  protected addQuad(vertexAt: (u: number, v: number) => number[]): void {
    if (this.#count === CAPACITY) return;
    const first = this.#count++ * 4;
    CORNERS.forEach(([u, v], corner) =>
      this.#buffer.set(vertexAt(u, v), (first + corner) * FLOATS_PER_VERTEX)
    );
  }

  /** Hands over the frame's quads, and starts an empty list. */
  flush(): void {
    this.mesh.material.visible = this.#count > 0;
    this.mesh.geometry.setDrawRange(0, this.#count * 6);
    if (this.#count === 0) return;
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#count * 4 * FLOATS_PER_VERTEX);
    this.#buffer.needsUpdate = true;
    this.#count = 0;
  }
}
