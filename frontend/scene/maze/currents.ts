import { BufferGeometry, Float32BufferAttribute } from "three";
import { type Direction, DIRECTIONS, DX, DY } from "../../../shared/maze/direction.ts";
import { type Point, tilePoint } from "../../../shared/maze/maze.ts";
import { indexed } from "../indexed.ts";
import { colourOf, type Drawable, drawable, type Lighting } from "../shading.ts";
import type { Layout } from "./layout.ts";
import { WALL_INSET } from "./outline.ts";

/** The water brims, so that the wall in front hides little of it. */
const LEVEL = 0.27;
const WATER = "#0f48a0";
const SPILL = "#0d3a7c";
/** Far darker than dew, or the last drops would be lost among the arrows. */
const FOAM = "#3584e0";
const TILES_A_SECOND = 2.2;
/** An arrowhead that points ahead, as two faces of [ahead, to the left]. */
const ARROW = [[0.26, 0], [-0.26, 0.48], [-0.02, 0], [0.26, 0], [-0.02, 0], [-0.26, -0.48]];

/** Running water on each tile that has a current, with arrows of foam that ride it. */
export function createCurrents(layout: Layout, lighting: Lighting): Drawable {
  const { grid, garden: { currents }, isWall } = layout;
  const [positions, paints, flows]: number[][] = [[], [], []];
  const add = (x: number, height: number, y: number, css: string, flow = [0, 0, 0, 0]) => {
    positions.push(x, height, y);
    paints.push(...colourOf(css).toArray());
    flows.push(...flow);
  };
  const wayAt = ({ x, y }: Point, side: Direction, steps = 1) => {
    const [nextX, nextY] = [x + DX[side] * steps, y + DY[side] * steps];
    return nextX >= 0 && nextX < grid.width ? currents.get(nextY * grid.width + nextX) : undefined;
  };

  for (const [tile, way] of currents) {
    const { x, y } = tilePoint(grid, tile);
    const isOpen = (side: Direction) => !isWall(x + DX[side], y + DY[side]);
    const [up, left, down, right] = DIRECTIONS.map((side) =>
      isOpen(side) ? 0.5 : 0.55 + WALL_INSET
    );
    // Anticlockwise from the top right, so that side `n` runs from corner `n` to the next.
    const corners = [[right, -up], [-left, -up], [-left, down], [right, down]];
    for (const index of [0, 1, 2, 0, 2, 3]) {
      add(x + corners[index][0], LEVEL, y + corners[index][1], WATER);
    }
    for (const side of DIRECTIONS) {
      if (!isOpen(side) || wayAt({ x, y }, side) !== undefined) continue;
      for (const [step, drop] of [[0, 0], [0, 1], [1, 1], [0, 0], [1, 1], [1, 0]]) {
        const [dx, dy] = corners[(side + step) % 4];
        const [outX, outY] = [DX[side] * drop * 0.25, DY[side] * drop * 0.25];
        add(x + dx + outX, LEVEL * (1 - drop), y + dy + outY, drop ? SPILL : WATER);
      }
    }
    // An arrow crosses its own tile. Where no other takes over, it grows in or dwindles away.
    const ends = [-1, 1].map((steps) => Number(wayAt({ x, y }, way, steps) !== way));
    for (const [ahead, aside] of ARROW) {
      const [dx, dy] = [DX[way] * ahead + DY[way] * aside, DY[way] * ahead - DX[way] * aside];
      add(x + dx, LEVEL + 0.02, y + dy, FOAM, [DX[way], DY[way], ...ends]);
    }
  }

  const triangles = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("paint", new Float32BufferAttribute(paints, 3))
    .setAttribute("flow", new Float32BufferAttribute(flows, 4));
  // An energizer turns walls the water's own blue. Washed twice, the water stays darker than any
  // wall, and the foam is not washed, so that the flow stays plain.
  return drawable(indexed(triangles), "scenery", lighting, {
    shared: "varying vec3 lit;",
    vertexShader: `attribute vec3 paint;
      attribute vec4 flow;
      void main() {
        vec3 p = position;
        float along = fract(seconds * ${TILES_A_SECOND} + .5);
        float size = min(mix(1., min(1., along * 3.), flow.z), mix(1., min(1., 3. - along * 3.), flow.w));
        vec2 middle = floor(p.xz + .5);
        p.xz = mix(middle, p.xz, size) + flow.xy * (along - .5);
        vec3 c = flow.xy == vec2(0.) ? washed(washed(paint)) : paint;
        lit = mix(fogged(c, p), gloom.rgb, unseen(p.xz));
        gl_Position = project(p);
      }`,
    fragmentShader: "void main() { gl_FragColor = vec4(lit, 1.); }",
  });
}
