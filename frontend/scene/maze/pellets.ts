import {
  type BufferGeometry,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  OctahedronGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { ENERGIZER, PELLET } from "../../../shared/game/state.ts";
import { type Grid, type Point, tilePoint } from "../../../shared/maze/maze.ts";
import { colourOf, type Drawable, drawable, type Lighting } from "../shading.ts";

type Kind = typeof PELLET | typeof ENERGIZER;

function crystal(width: number, height: number): BufferGeometry {
  return new OctahedronGeometry().scale(width, height, width);
}

/** Crystals crossed into a star. */
function star(): BufferGeometry {
  return mergeGeometries([
    crystal(0.24, 0.42),
    ...[0, 1, 2].map((arm) => crystal(0.17, 0.56).rotateX(Math.PI / 2).rotateY(arm * Math.PI / 3)),
  ]);
}

/** The pellets of one kind, as instances of one crystal. */
export class Pellets {
  readonly mesh: Drawable<InstancedBufferGeometry>;
  /** Where those on show are. */
  points: Point[] = [];
  readonly #grid: Grid;
  readonly #kind: Kind;
  readonly #candidates: number[];
  readonly #spots: InstancedBufferAttribute;
  #shown: number[] = [];

  constructor(grid: Grid, kind: Kind, colour: string, lighting: Lighting) {
    const isEnergizer = kind === ENERGIZER;
    this.#grid = grid;
    this.#kind = kind;
    this.#candidates = [...grid.tiles.keys()]
      .filter((tile) => grid.tiles[tile] === (isEnergizer ? "energizer" : "pellet"));
    this.#spots = new InstancedBufferAttribute(new Float32Array(this.#candidates.length * 2), 2);
    const geometry = new InstancedBufferGeometry();
    geometry.attributes = (isEnergizer ? star() : crystal(0.15, 0.21)).attributes;
    geometry.setAttribute("spot", this.#spots).instanceCount = 0;
    this.mesh = drawable(geometry, "figures", lighting, {
      uniforms: {
        colour: { value: colourOf(colour) },
        pulse: { value: isEnergizer ? 0.14 : 0 },
        rise: { value: 1 },
      },
      shared: "varying vec3 lit;",
      vertexShader: `attribute vec2 spot;
        uniform vec3 colour;
        uniform float pulse, rise;
        void main() {
          float phase = seconds * 1.5 + (spot.x + spot.y) * .6, c = cos(phase), s = sin(phase);
          mat3 spin = mat3(c, 0., s, 0., 1., 0., -s, 0., c);
          vec3 p = spin * position * (1. + pulse * sin(seconds * 7.)) * rise;
          p += vec3(spot.x, .26 + pulse + .03 * s, spot.y);
          lit = fogged(mix(colour * colour * colour * .5, colour, .66 + pulse + .55 * dot(spin * normal, MOON)), p);
          gl_Position = project(p);
        }`,
      fragmentShader: "void main() { gl_FragColor = vec4(lit, 1.); }",
    });
  }

  get isFull(): boolean {
    return this.#shown.length === this.#candidates.length;
  }

  /** Shows those that `pellets` has, by tile, or all of the grid's. */
  show(pellets?: readonly number[]): void {
    const tiles = this.#candidates.filter((tile) => !pellets || pellets[tile] === this.#kind);
    const shown = this.#shown;
    if (tiles.length === shown.length && tiles.every((tile, i) => tile === shown[i])) return;
    this.#shown = tiles;
    this.points = tiles.map((tile) => tilePoint(this.#grid, tile));
    this.points.forEach(({ x, y }, index) => this.#spots.setXY(index, x, y));
    this.#spots.needsUpdate = true;
    this.mesh.geometry.instanceCount = tiles.length;
  }
}
