import { Group } from "three";
import { pointAt } from "../../../shared/game/motion.ts";
import { NO_FRUIT } from "../../../shared/game/state.ts";
import { type Direction, DOWN, DX, DY } from "../../../shared/maze/direction.ts";
import { MAX_GHOSTS, type Point } from "../../../shared/maze/maze.ts";
import type { View } from "../../play/view.ts";
import type { Rig } from "../camera/rig.ts";
import { clamp, ease, shorter, TURN } from "../easing.ts";
import type { Opening } from "../maze/layout.ts";
import { HERO_COLOURS } from "../palette.ts";
import { colourOf, discard, type Drawable, type Lighting } from "../shading.ts";
import { dyingShare, type GhostLook, ghostLook, tunnelSize } from "./acting.ts";
import { crabModel, crabOutline, poseCrab } from "./crab.ts";
import { Figure } from "./figure.ts";
import { fireflyModel, poseFirefly } from "./firefly.ts";
import { type FruitLook, fruitModel } from "./fruit.ts";

const TURN_TICKS = 2.5;
/** Where tiles are smaller than this, actors are drawn larger than life, to be found at a glance. */
const LEAST_TILE_PIXELS = 13;
const MOST_MAGNIFIED = 2;
/** No part of a crab is further than this from the point that it stands on. */
const CRAB_REACH = 1.7;
const FRUIT_WILT_TICKS = 20;

/** Who was drawn where, for the sprites that go with them. */
export interface Lineup {
  /** How brightly the player's lantern shines. */
  lantern: number;
  ghosts: GhostLook[];
  fruit: Point & { colour: string } | null;
}

/** The firefly, the crabs and the fruit, and the light that they carry. */
export class Cast {
  readonly group = new Group();
  readonly #lighting: Lighting;
  readonly #firefly: Figure;
  readonly #crabs: Figure[];
  readonly #silhouettes: Drawable[];
  readonly #fruit: Figure;
  readonly #fruitLook: (kind: string) => FruitLook;
  readonly #headings = new Map<Figure, number>();
  #time = NaN;

  constructor(isRich: boolean, lighting: Lighting) {
    const segments = isRich ? 20 : 10;
    const [crab, outline] = [crabModel(segments), crabOutline(segments)];
    const { model, lookOf } = fruitModel();
    this.#lighting = lighting;
    this.#firefly = new Figure(fireflyModel(isRich ? 24 : 10), isRich, lighting);
    this.#crabs = Array.from({ length: MAX_GHOSTS }, () => new Figure(crab, isRich, lighting));
    this.#silhouettes = this.#crabs.map((figure) => figure.createSilhouette(outline));
    this.#fruit = new Figure(model, isRich, lighting);
    this.#fruitLook = lookOf;
    const figures = [this.#firefly, this.#fruit, ...this.#crabs];
    this.group.add(...figures.map(({ mesh }) => mesh), ...this.#silhouettes);
  }

  pose(view: View, mouths: readonly Opening[], cheering: number, rig: Rig): Lineup {
    const { pacman, ghosts } = view.game.state;
    const seconds = this.#lighting.seconds.value;
    // Headings are all that is remembered, and a jump in time makes them exact again.
    const kept = Math.exp(-Math.abs(view.time - this.#time) / TURN_TICKS) || 0;
    this.#time = view.time;

    const dying = dyingShare(view);
    const lantern = 1 - ease(dying, 0.12, 0.55);
    const { heading, lean } = this.#turn(this.#firefly, pacman.dir, kept);
    const magnified = clamp(LEAST_TILE_PIXELS / rig.pixelsPerTile, 1, MOST_MAGNIFIED);
    const size = magnified * tunnelSize(mouths, view.pacman);
    poseFirefly(this.#firefly, { ...view.pacman, heading, lean, seconds, size, dying, cheering });
    this.#light(0, view.pacman, HERO_COLOURS.lantern, lantern);

    const looks = ghosts.map((ghost) => ghostLook(view, ghost, cheering));
    this.#crabs.forEach((crab, index) => {
      const look = looks.at(index);
      if (look) {
        const { mode, dir } = ghosts[index];
        const { heading } = this.#turn(crab, mode === "waiting" ? DOWN : dir, kept);
        const size = rig.sees(look, CRAB_REACH * magnified)
          ? magnified * look.size * tunnelSize(mouths, look)
          : 0;
        crab.tint.copy(colourOf(look.colour));
        poseCrab(crab, {
          ...look,
          heading,
          cameraYaw: rig.camera.rotation.y,
          size,
          seconds: seconds + index,
        });
        this.#light(index + 1, look, look.colour, 0.8 * look.size * look.body);
      } else {
        crab.place(0, 0, 0, 0);
        this.#lighting.lampColours.value[index + 1].setScalar(0);
      }
      this.#silhouettes[index].material.visible = rig.chaseShare > 0.5 &&
        crab.mesh.material.visible;
    });
    return { lantern, ghosts: looks.filter(({ size }) => size > 0), fruit: this.#poseFruit(view) };
  }

  hide(): void {
    for (const { material } of this.group.children as Drawable[]) material.visible = false;
    for (const colour of this.#lighting.lampColours.value) colour.setScalar(0);
  }

  dispose(): void {
    this.group.removeFromParent();
    discard(...this.group.children as Drawable[]);
  }

  #turn(figure: Figure, direction: Direction, kept: number): { heading: number; lean: number } {
    const goal = Math.atan2(DX[direction], DY[direction]);
    const lean = shorter(goal - (this.#headings.get(figure) ?? goal), TURN) * kept;
    this.#headings.set(figure, goal - lean);
    return { heading: goal - lean, lean };
  }

  #light(lamp: number, { x, y }: Point, colour: string, strength: number): void {
    this.#lighting.lampPlaces.value[lamp].set(x, 0.8, y);
    this.#lighting.lampColours.value[lamp].copy(colourOf(colour)).multiplyScalar(strength);
  }

  #poseFruit({ game: { rules, state: { fruit, clock } } }: View): Lineup["fruit"] {
    if (fruit.kind === NO_FRUIT) {
      this.#fruit.place(0, 0, 0, 0);
      return null;
    }
    const seconds = this.#lighting.seconds.value;
    const { colour, start, count } = this.#fruitLook(rules.fruitKinds[fruit.kind]);
    const { x, y } = pointAt(fruit);
    const size = 0.5 + 0.75 * ease(fruit.endsAt - clock, 0, FRUIT_WILT_TICKS);
    this.#fruit.mesh.geometry.setDrawRange(start, count);
    this.#fruit.joints[0].rotation.set(-0.35, 0.7 * Math.sin(seconds * 1.6), 0.15);
    this.#fruit.place(x, 0.7 + 0.07 * Math.sin(seconds * 3), y, size);
    return { x, y, colour };
  }
}
