import {
  BufferAttribute,
  BufferGeometry,
  Float32BufferAttribute,
  OctahedronGeometry,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { ENERGIZER, PELLET } from "../../../shared/game/state.ts";
import { type Grid, type Point, tilePoint } from "../../../shared/maze/maze.ts";
import { colourOf, type Drawable, drawable, type Lighting } from "../shading.ts";
import type { Layout } from "./layout.ts";

type Kind = typeof PELLET | typeof ENERGIZER;

/** High enough to be seen whole over the wall in front. */
export const PELLET_HEIGHT = 0.46;
const OVER_A_SLEEPER = 0.86;

function crystal(width: number, height: number): BufferGeometry {
  return new OctahedronGeometry().scale(width, height, width);
}

/** Two facets, which pass for a crystal as long as they are turned to the camera. */
function facets(width: number, height: number): BufferGeometry {
  const [top, bottom] = [[0, height, width / 2], [0, -height, width / 2]];
  const corners = [top, [-width, 0, 0], bottom, bottom, [width, 0, 0], top].flat();
  const shape = new BufferGeometry().setAttribute(
    "position",
    new Float32BufferAttribute(corners, 3),
  );
  shape.computeVertexNormals();
  return shape;
}

/** Crystals crossed into a star. */
function star(): BufferGeometry {
  return mergeGeometries([
    crystal(0.24, 0.42),
    ...[0, 1, 2].map((arm) => crystal(0.17, 0.56).rotateX(Math.PI / 2).rotateY(arm * Math.PI / 3)),
  ]);
}

/**
 * A copy of a shape for each point, with an index that has room for all. Real instancing costs a
 * software renderer as much for each instance as for a draw call.
 */
function copies({ attributes }: BufferGeometry, points: Vector3[]): BufferGeometry {
  const { count } = attributes.position;
  const geometry = new BufferGeometry();
  const repeat = (name: string, size: number, values: (point: Vector3) => ArrayLike<number>) => {
    const array = new Float32Array(points.length * count * size);
    points.forEach((point, copy) => array.set(values(point), copy * count * size));
    geometry.setAttribute(name, new BufferAttribute(array, size));
  };
  repeat("position", 3, () => attributes.position.array);
  repeat("normal", 3, () => attributes.normal.array);
  repeat("spot", 3, (spot) => new Float32Array(count * 3).map((_, i) => spot.getComponent(i % 3)));
  geometry.setDrawRange(0, 0);
  return geometry.setIndex(new BufferAttribute(new Uint32Array(points.length * count), 1));
}

/** The pellets of one kind, in one draw call. */
export class Pellets {
  readonly mesh: Drawable;
  /** Where those on show are. */
  points: Point[] = [];
  readonly #grid: Grid;
  readonly #kind: Kind;
  readonly #candidates: number[];
  readonly #verticesEach: number;
  /** Places in `#candidates`. */
  #shown: number[] = [];

  constructor(
    { grid, garden }: Layout,
    kind: Kind,
    colour: string,
    isRich: boolean,
    lighting: Lighting,
  ) {
    const isEnergizer = kind === ENERGIZER;
    this.#grid = grid;
    this.#kind = kind;
    this.#candidates = [...grid.tiles.keys()]
      .filter((tile) => grid.tiles[tile] === (isEnergizer ? "energizer" : "pellet"));
    const shape = isEnergizer ? star() : isRich ? crystal(0.15, 0.21) : facets(0.145, 0.18);
    const geometry = copies(
      shape,
      this.#candidates.map((tile) => {
        const { x, y } = tilePoint(grid, tile);
        return new Vector3(x, garden.beds.has(tile) ? OVER_A_SLEEPER : PELLET_HEIGHT, y);
      }),
    );
    this.#verticesEach = shape.attributes.position.count;
    this.mesh = drawable(geometry, "figures", lighting, {
      defines: { FACES_CAMERA: !isEnergizer && !isRich },
      uniforms: {
        colour: { value: colourOf(colour) },
        pulse: { value: isEnergizer ? 0.14 : 0 },
        rise: { value: 1 },
        glint: { value: Number(isEnergizer) },
      },
      shared: "flat varying vec3 lit;",
      vertexShader: `attribute vec3 spot;
        uniform vec3 colour;
        uniform float pulse, rise, glint;
        void main() {
          float phase = seconds * 1.5 + (spot.x + spot.z) * .6, c = cos(phase), s = sin(phase);
          mat3 spin = mat3(c, 0., s, 0., 1., 0., -s, 0., c);
          vec3 n = spin * normal;
          #ifdef FACES_CAMERA
          spin = transpose(mat3(viewMatrix));
          n = normalize(normal * vec3(1.2 + .6 * c, 1., .6) + vec3(0., .5, 0.));
          #endif
          vec3 p = spin * position * (1. + pulse * sin(seconds * 7.)) * rise;
          p *= max(glint, 1. - unseen(spot.xz));
          p += spot + vec3(0., pulse + .03 * s, 0.);
          lit = fogged(mix(colour * colour * colour * .5, colour, .66 + pulse + .55 * dot(n, MOON)), p);
          gl_Position = project(p);
        }`,
      fragmentShader: "void main() { gl_FragColor = vec4(lit, 1.); }",
    });
  }

  /** From 0 to 1: how much of each shows through the dark. */
  set glint(share: number) {
    this.mesh.material.uniforms.glint.value = share;
  }

  get isFull(): boolean {
    return this.#shown.length === this.#candidates.length;
  }

  /** Shows those that `pellets` has, by tile, or all of the grid's. */
  show(pellets?: readonly number[]): void {
    const candidates = this.#candidates;
    const shown = [...candidates.keys()]
      .filter((copy) => !pellets || pellets[candidates[copy]] === this.#kind);
    this.mesh.material.visible = shown.length > 0;
    if (shown.length === this.#shown.length && shown.every((copy, i) => copy === this.#shown[i])) {
      return;
    }
    this.#shown = shown;
    this.points = shown.map((copy) => tilePoint(this.#grid, candidates[copy]));
    const index = this.mesh.geometry.index!;
    const each = this.#verticesEach;
    shown.forEach((copy, place) => {
      for (let vertex = 0; vertex < each; vertex++) {
        index.array[place * each + vertex] = copy * each + vertex;
      }
    });
    index.needsUpdate = true;
    this.mesh.geometry.setDrawRange(0, shown.length * each);
  }
}
