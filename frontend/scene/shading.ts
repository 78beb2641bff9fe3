import {
  type BufferGeometry,
  Color,
  LinearSRGBColorSpace,
  Matrix3,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Vector3,
  Vector4,
} from "three";
import { MAX_TEAM } from "../../shared/game/state.ts";
import { MAX_GHOSTS } from "../../shared/maze/maze.ts";

const LAMP_COUNT = MAX_GHOSTS + MAX_TEAM;

/** Figures come after the lamplight, and so keep their own light. */
const DRAW_ORDER = [
  "walls",
  "silhouettes",
  "scenery",
  "floor",
  "lamplight",
  "figures",
  "decals",
  "minimap",
  "sprites",
] as const;
export type Layer = typeof DRAW_ORDER[number];

export type Drawable = Mesh<BufferGeometry, ShaderMaterial>;

const colours = new Map<string, Color>();

/** Shaders work in the screen's own colour space, which saves a conversion on every pixel. */
export function colourOf(css: string): Readonly<Color> {
  if (!colours.has(css)) colours.set(css, new Color().setStyle(css, LinearSRGBColorSpace));
  return colours.get(css)!;
}

export function blend(from: string | Color, to: string | Color, share: number): Color {
  const [a, b] = [from, to].map((colour) => typeof colour === "string" ? colourOf(colour) : colour);
  return a.clone().lerp(b, share);
}

/** The way to the moon, which lights everything. */
export const MOON = new Vector3(-0.37, 0.84, 0.4);

/** The uniforms that every material of a stage shares. */
export class Lighting {
  /** The eye in homogeneous coordinates: `w` is 0 for an orthographic camera. */
  readonly eye = { value: new Vector4() };
  /** What is drawn fades to the floor's colour with its distance from `xy`, at the rate `z`. */
  readonly fog = { value: new Vector3() };
  /** Changes the garden's colours. Actors keep theirs, and so stand out in any light. */
  readonly wash = { value: new Matrix3() };
  /** `rgb` is the floor's colour. The dark turns all to it by the share `a`, away from fireflies. */
  readonly gloom = { value: new Vector4(0, 0, 0, 0) };
  /** Each lit firefly's place in `xy`, and one over its light's radius. */
  readonly glims = { value: Array.from({ length: MAX_TEAM }, () => new Vector3()) };
  readonly glimCount = { value: 0 };
  readonly seconds = { value: 0 };
  /** The light that each actor carries. */
  readonly lampCount = { value: 0 };
  readonly lampPlaces = { value: Array.from({ length: LAMP_COUNT }, () => new Vector3()) };
  readonly lampColours = { value: Array.from({ length: LAMP_COUNT }, () => new Color(0)) };
}

/** A light in the dark fades between these shares of the square of its radius. */
export const FADE = [0.4, 1.25] as const;

const PRELUDE = `
uniform vec4 eye, gloom;
uniform vec3 glims[${MAX_TEAM}];
uniform mat3 wash;
uniform vec3 fog, lampPlaces[${LAMP_COUNT}], lampColours[${LAMP_COUNT}];
uniform float seconds;
uniform int lampCount, glimCount;
const vec3 MOON = vec3(${MOON.toArray()});
vec3 toEye(vec3 p) { return normalize(eye.xyz - eye.w * p); }
float gloss(vec3 n, vec3 v, float power) { return pow(max(dot(n, normalize(v + MOON)), 0.), power); }
vec3 washed(vec3 c) { return wash * c; }
vec2 fromGlim(int i, vec2 p) { return i < glimCount ? (p - glims[i].xy) * glims[i].z : vec2(9.); }
float faded(float far) { return clamp((far - ${FADE[0]}) * ${1 / (FADE[1] - FADE[0])}, 0., 1.); }
float unseen(vec2 p) {
  float far = 9.;
  for (int i = 0; i < glimCount; i++) far = min(far, dot(fromGlim(i, p), fromGlim(i, p)));
  return gloom.a * faded(far);
}
float ripples(vec2 q) {
  q += .7 * sin(q.yx * 1.3 + seconds * vec2(.5, -.4));
  return pow(1. - abs(sin(q.x) + sin(q.y * 1.2)) * .5, 7.);
}
vec3 fogged(vec3 c, vec3 p) {
  vec2 d = p.xz - fog.xy;
  return mix(c, gloom.rgb, min(dot(d, d) * fog.z, .85));
}
vec3 lamplight(vec3 p, vec3 n) {
  vec3 sum = vec3(0.);
  for (int i = 0; i < lampCount; i++) {
    vec3 d = lampPlaces[i] - p;
    float far = dot(d, d), reach = max(1. - far / 11., 0.);
    sum += lampColours[i] * reach * reach * max(.25 + .75 * dot(n, d) * inversesqrt(far + .01), 0.);
  }
  return sum;
}
`;

/** The first material drawn with each shader is never freed, so that none is compiled twice. */
const keepers = new Map<string, ShaderMaterial>();

/** Takes meshes out of their scene, and frees what they hold on the GPU. */
export function discard(...meshes: Drawable[]): void {
  for (const mesh of meshes) {
    mesh.removeFromParent();
    mesh.geometry.dispose();
    if (![...keepers.values()].includes(mesh.material)) mesh.material.dispose();
  }
}

export interface Shader extends ShaderMaterialParameters {
  /** Declarations for both stages. */
  shared: string;
  vertexShader: string;
  fragmentShader: string;
}

/** One draw call. Hide it by `material.visible`, which keeps its geometry on the GPU. */
export function drawable(
  geometry: BufferGeometry,
  layer: Layer,
  lighting: Lighting,
  { shared, vertexShader, fragmentShader, uniforms, ...rest }: Shader,
): Drawable {
  const material = new ShaderMaterial({
    ...rest,
    uniforms: { ...lighting, ...uniforms },
    vertexShader: `${PRELUDE}${shared}
      vec4 project(vec3 p) { return projectionMatrix * (viewMatrix * vec4(p, 1.)); }
      ${vertexShader}`,
    fragmentShader: `${PRELUDE}${shared}\n${fragmentShader}`,
  });
  material.onBeforeCompile = () => {
    const source = JSON.stringify([vertexShader, fragmentShader, material.defines]);
    if (!keepers.has(source)) keepers.set(source, material);
  };
  const mesh = new Mesh(geometry, material);
  mesh.renderOrder = DRAW_ORDER.indexOf(layer);
  mesh.frustumCulled = false;
  return mesh;
}
