import { Color, PlaneGeometry } from "three";
import { colourOf, type Drawable, drawable, type Lighting } from "./shading.ts";
import type { Palette } from "./palette.ts";

/** The night behind the garden. It is fixed to the screen, and coloured at its vertices. */
export class Backdrop {
  readonly mesh: Drawable;
  readonly #night = { value: new Color() };

  constructor(lighting: Lighting) {
    this.mesh = drawable(new PlaneGeometry(2, 2, 10, 6), "backdrop", lighting, {
      uniforms: { night: this.#night },
      depthWrite: false,
      shared: "varying vec3 colour;",
      vertexShader: `uniform vec3 night;
        void main() {
          colour = mix(haze, night, smoothstep(.1, 1.6, length(position.xy - vec2(0., .45))));
          gl_Position = vec4(position.xy, .99999, 1.);
        }`,
      fragmentShader: "void main() { gl_FragColor = vec4(colour, 1.); }",
    });
  }

  paint(palette: Palette): void {
    this.#night.value.copy(colourOf(palette.night));
  }
}
