import type { Frustum } from "three";
import type { Job } from "../job.ts";
import { Patches } from "../maze/patches.ts";
import type { Place } from "../places/place.ts";
import { discard, type Drawable, type Lighting } from "../shading.ts";
import { type Clearing, landscape } from "./landscape.ts";
import { planted } from "./planter.ts";

/** A place's landscape on stage. It depends only on a maze's size, so an edit leaves it standing. */
export class Surroundings {
  readonly #patches: Patches;

  private constructor(readonly clearing: Clearing, readonly place: Place, readonly mesh: Drawable) {
    this.#patches = new Patches(mesh.geometry);
  }

  static *build(
    clearing: Clearing,
    place: Place,
    isRich: boolean,
    lighting: Lighting,
  ): Job<Surroundings> {
    const geometry = yield* landscape(clearing, place, isRich);
    yield;
    return new Surroundings(clearing, place, planted(geometry, place.flow, isRich, lighting));
  }

  fits({ width, height, margin }: Clearing, place: Place): boolean {
    const { clearing } = this;
    return place === this.place && width === clearing.width && height === clearing.height &&
      margin === clearing.margin;
  }

  cullOutside(frustum: Frustum): void {
    this.#patches.showWithin(frustum);
  }

  dispose(): void {
    discard(this.mesh);
  }
}
