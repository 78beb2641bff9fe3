import { type Box3, type Frustum, Group } from "three";
import { ENERGIZER, PELLET } from "../../../shared/game/state.ts";
import { pop } from "../easing.ts";
import type { Place } from "../places/place.ts";
import { planted } from "../scenery/planter.ts";
import { discard, type Drawable, type Lighting } from "../shading.ts";
import { bake, type Baked } from "./bake.ts";
import { createCurrents } from "./currents.ts";
import { createFloor } from "./floor.ts";
import type { Layout } from "./layout.ts";
import { ornaments } from "./ornaments.ts";
import { Patches } from "./patches.ts";
import { Pellets } from "./pellets.ts";
import { createWalls } from "./walls.ts";

const RISE_MS = 800;
const EDIT_RISE_MS = 250;

/** All that is built for one grid: walls, floor and pellets. */
export class Garden {
  readonly group = new Group();
  readonly pellets: Pellets;
  readonly energizers: Pellets;
  /** They share their uniforms. */
  readonly #walls: Drawable[];
  readonly #ornaments: Drawable;
  /** These stand still, so parts of them can be left out. */
  readonly #fixtures: Drawable[];
  readonly #baked: Baked | null;
  /** After an edit, the walls that stood before it. They hide the rising of their doubles. */
  readonly #standing?: Drawable[];
  #patches?: Patches[];
  #risen = 0;

  /** `before` is the layout that this one is an edit of. */
  constructor(
    readonly layout: Layout,
    readonly place: Place,
    isRich: boolean,
    lighting: Lighting,
    before?: Layout,
  ) {
    const { palette } = place;
    const baked = this.#baked = isRich ? bake(layout, palette) : null;
    this.#walls = createWalls(layout, place, baked, lighting);
    this.pellets = new Pellets(layout, PELLET, palette.pellet, isRich, lighting);
    this.energizers = new Pellets(layout, ENERGIZER, palette.pellet, isRich, lighting);
    this.#ornaments = planted(ornaments(layout, place, isRich), place.flow, isRich, lighting);
    this.#ornaments.material.uniforms.darkening.value = 1;
    this.#fixtures = [...this.#walls, this.#ornaments];
    if (layout.garden.currents.size > 0) this.#fixtures.push(createCurrents(layout, lighting));
    this.group.add(...this.#fixtures, this.pellets.mesh, this.energizers.mesh);
    if (baked) this.group.add(createFloor(layout, place, baked, lighting));
    if (!before) return;
    const isWall = (x: number, y: number) => layout.isWall(x, y) && before.isWall(x, y);
    this.#standing = createWalls({ ...layout, isWall }, place, baked, lighting);
    this.group.add(...this.#standing);
  }

  /** Lays the walls flat, to rise again. */
  flatten(): void {
    this.#risen = 0;
  }

  /** True while the walls have further to rise. */
  rise(ms: number): boolean {
    const standing = this.#standing;
    this.#risen = Math.min(1, this.#risen + ms / (standing ? EDIT_RISE_MS : RISE_MS));
    const height = standing ? this.#risen : pop(this.#risen);
    this.#walls[0].material.uniforms.rise.value = Math.max(0.05, height);
    for (const { material } of standing ?? []) material.visible = this.#risen < 1;
    for (const mesh of [this.pellets.mesh, this.energizers.mesh, this.#ornaments]) {
      mesh.material.uniforms.rise.value = standing ? 1 : height;
    }
    return this.#risen < 1;
  }

  /** `flash` is how lit up the walls are. Without `pellets`, it shows all of the grid's. */
  show(flash: number, pellets?: readonly number[]): void {
    this.#walls[0].material.uniforms.flash.value = flash;
    this.pellets.show(pellets);
    this.energizers.show(pellets);
  }

  /** It is put off until needed, which spares the editor the time on every stroke. */
  sortIntoPatches(): Patches[] {
    return this.#patches ??= this.#fixtures.map(({ geometry }) => new Patches(geometry));
  }

  cullOutside(frustum: Frustum, isLit?: (bounds: Box3) => boolean): void {
    for (const patches of this.sortIntoPatches()) patches.showWithin(frustum, isLit);
  }

  dispose(): void {
    this.group.removeFromParent();
    this.#baked?.baked.value.dispose();
    discard(...this.group.children as Drawable[]);
  }
}
