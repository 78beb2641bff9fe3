import type { Scene } from "three";
import type { Garden as Ideas } from "../../shared/maze/garden.ts";
import type { Grid } from "../../shared/maze/maze.ts";
import { Cast } from "./cast/cast.ts";
import { finish, type Job, workOn } from "./job.ts";
import { Garden } from "./maze/garden.ts";
import type { Layout } from "./maze/layout.ts";
import type { Place } from "./places/place.ts";
import { Surroundings } from "./scenery/surroundings.ts";
import type { Lighting } from "./shading.ts";
import { Minimap } from "./sprites/minimap.ts";

/** Of each frame, while a cleared board is celebrated. */
const PREPARING_MS = 6;

/** All that decides what is built. */
export interface Site {
  grid: Grid;
  place: Place;
  wraps: boolean;
  ideas: Ideas;
  isDraft: boolean;
  isRich: boolean;
}

/** All that is built for one site. */
export class Plot {
  readonly garden: Garden;
  readonly surroundings: Surroundings;
  readonly cast: Cast;
  readonly minimap: Minimap;
  /** These are not drawn, so they hold nothing on the GPU. */
  #next?: Surroundings;
  #nextGarden?: Garden;
  #preparing?: Job<void>;

  /** It takes over whatever parts of the `old` one still serve. */
  constructor(readonly site: Site, layout: Layout, lighting: Lighting, old?: Plot) {
    const { grid, place, isDraft, isRich } = site;
    const before = isDraft && old?.site.isDraft ? old.garden.layout : undefined;
    const alike = old?.site.isRich === isRich ? old : undefined;
    const clearing = { ...grid, margin: layout.margin };
    const ahead = alike?.shows({ ...site, place: alike.site.place }) ? alike.#nextGarden : null;
    this.garden = ahead?.place === place
      ? ahead
      : new Garden(layout, place, isRich, lighting, before);
    this.surroundings =
      [alike?.surroundings, alike && alike.#next].find((one) => one?.fits(clearing, place)) ??
        finish(Surroundings.build(clearing, place, isRich, lighting));
    this.cast = alike?.cast ?? new Cast(isRich, lighting);
    this.minimap = new Minimap(grid, place.palette, lighting);
  }

  /** Whether it shows this site, at whatever quality. */
  shows({ grid, place, wraps, ideas, isDraft }: Site): boolean {
    const { site } = this;
    return site.grid === grid && site.place === place && site.wraps === wraps &&
      site.ideas === ideas && site.isDraft === isDraft;
  }

  /** Builds the place that comes next, a little in each call, so that no frame is held up. */
  prepare(place: Place, lighting: Lighting): void {
    workOn(this.#preparing ??= this.#buildNext(place, lighting), PREPARING_MS);
  }

  addTo(scene: Scene, overlay: Scene): void {
    scene.add(this.garden.group, this.surroundings.mesh, this.cast.group);
    overlay.add(this.minimap.mesh);
  }

  /** Frees all that `heir` has not taken over. */
  dispose(heir?: Plot): void {
    for (const part of ["garden", "surroundings", "cast", "minimap"] as const) {
      if (this[part] !== heir?.[part]) this[part].dispose();
    }
  }

  *#buildNext(place: Place, lighting: Lighting): Job<void> {
    const { isRich } = this.site;
    this.#next = yield* Surroundings.build(this.surroundings.clearing, place, isRich, lighting);
    yield;
    this.#nextGarden = new Garden(this.garden.layout, place, isRich, lighting);
    yield;
    this.#nextGarden.sortIntoPatches();
  }
}
