import {
  type Camera,
  HalfFloatType,
  type Scene,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";
import { UnrealBloomPass } from "three/addons/postprocessing/UnrealBloomPass.js";
import { CopyShader } from "three/addons/shaders/CopyShader.js";

const STRENGTH = 0.12;
const RADIUS = 0.35;
const THRESHOLD = 0.55;

/** The post-processing of `high`: multisampling, then bloom. Loaded only when it is needed. */
export class Bloom {
  readonly #target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, samples: 4 });
  readonly #pass = new UnrealBloomPass(new Vector2(1, 1), STRENGTH, RADIUS, THRESHOLD);
  /** The pass's own way to the screen needs a built-in material, which the bundle leaves out. */
  readonly #toScreen = new FullScreenQuad(
    new ShaderMaterial({
      ...CopyShader,
      uniforms: { tDiffuse: { value: this.#target.texture }, opacity: { value: 1 } },
      depthTest: false,
    }),
  );
  readonly #size = new Vector2();

  constructor() {
    // A soft knee, so that thin rims do not twinkle as they cross the threshold.
    this.#pass.materialHighPassFilter.uniforms.smoothWidth.value = 0.4;
  }

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const { x: width, y: height } = renderer.getDrawingBufferSize(this.#size);
    this.#target.setSize(width, height);
    this.#pass.setSize(width, height);
    renderer.setRenderTarget(this.#target);
    renderer.clear();
    renderer.render(scene, camera);
    this.#pass.render(renderer, this.#target, this.#target, 0, false);
    renderer.setRenderTarget(null);
    this.#toScreen.render(renderer);
  }

  dispose(): void {
    this.#target.dispose();
    this.#pass.dispose();
    this.#toScreen.material.dispose();
  }
}
