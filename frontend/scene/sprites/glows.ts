import { DstColorFactor, OneFactor } from "three";
import { colourOf, type Lighting } from "../shading.ts";
import { Quads } from "./quads.ts";

export interface Glow {
  colour: string;
  size: number;
  strength: number;
}

/** Round, level patches of light. They are wide, and reading a texture would double their cost. */
export class Glows extends Quads {
  constructor(layer: "lamplight" | "decals", lighting: Lighting) {
    super(layer, lighting, {
      // Lamplight multiplies what it falls on, so each surface keeps its own colour.
      blendSrc: layer === "lamplight" ? DstColorFactor : OneFactor,
      fragmentShader: `void main() {
          float near = max(1. - dot(spot, spot), 0.);
          gl_FragColor = vec4(tint.rgb * (near * near), 0.);
        }`,
    });
  }

  add(x: number, height: number, y: number, { colour, size, strength }: Glow): void {
    if (strength <= 0) return;
    const tint = [...colourOf(colour).clone().multiplyScalar(strength), 0];
    this.addQuad((u, v) => [x + u * size / 2, height, y + v * size / 2, u, v, ...tint]);
  }
}
