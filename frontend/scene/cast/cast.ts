import { Group } from "three";
import { pointAt } from "../../../shared/game/motion.ts";
import { MAX_TEAM, NO_FRUIT } from "../../../shared/game/state.ts";
import { type Direction, DOWN, DX, DY } from "../../../shared/maze/direction.ts";
import { MAX_GHOSTS, type Point } from "../../../shared/maze/maze.ts";
import { LANTERN_COLOUR } from "../../look/cast.ts";
import type { View } from "../../play/view.ts";
import type { Pane } from "../camera/pane.ts";
import { clamp, ease, shorter, TURN } from "../easing.ts";
import type { Opening } from "../maze/layout.ts";
import { colourOf, discard, type Drawable, type Lighting } from "../shading.ts";
import {
  type FireflyLook,
  fireflyLook,
  fireflySeats,
  type GhostLook,
  ghostLook,
  tunnelSize,
} from "./acting.ts";
import { crabModel, crabOutline, poseCrab } from "./crab.ts";
import { Figure } from "./figure.ts";
import { fireflyModel, poseFirefly } from "./firefly.ts";
import { type FruitLook, fruitModel } from "./fruit.ts";
import { Detailed } from "./model.ts";
import { type SleeperLook, sleeperLooks, Sleepers } from "./sleepers.ts";

const TURN_TICKS = 2.5;
/** Where tiles are smaller than this, actors are drawn larger than life, to be found at a glance. */
const LEAST_TILE_PIXELS = 13;
const MOST_MAGNIFIED = 2;
/** On smaller tiles than this, the finer models look no better. */
const FINE_TILE_PIXELS = 42;
/** No part of a crab or a firefly is further than this from the point that it stands on. */
const FIGURE_REACH = 1.7;
/** A firefly that all the others must watch is this much larger: a blazing one, or a hunted one. */
const GROWTH = 0.35;
const FRUIT_WILT_TICKS = 20;
const RIVAL = { colour: "#fff", dying: 0, cheering: 0 };

/** Who was drawn where, for the sprites that go with them. */
export interface Lineup {
  /** Not by seat, since a seat that steers a crab has none. */
  fireflies: FireflyLook[];
  /** Those that can be seen, and every one that is steered. */
  ghosts: GhostLook[];
  sleepers: SleeperLook[];
  fruit: Point & { colour: string } | null;
}

/** The fireflies, the crabs and the fruit, and the light that they carry. */
export class Cast {
  readonly group = new Group();
  readonly #lighting: Lighting;
  readonly #models: Detailed[];
  readonly #fireflies: Figure[];
  readonly #crabs: Figure[];
  readonly #silhouettes: Drawable[];
  /** Each is posed, and only its phantom is drawn. */
  readonly #rivals: { figure: Figure; phantom: Drawable }[];
  readonly #sleepers: Sleepers;
  readonly #fruit: Figure;
  readonly #fruitLook: (kind: string) => FruitLook;
  readonly #headings = new Map<Figure, number>();
  #time = NaN;

  constructor(isRich: boolean, lighting: Lighting) {
    const segments = isRich ? 20 : 10;
    const outline = crabOutline(segments);
    const { model, lookOf } = fruitModel();
    this.#lighting = lighting;
    this.#models = [
      new Detailed(fireflyModel(isRich ? 24 : 10), fireflyModel(isRich ? 14 : 6)),
      new Detailed(crabModel(segments), crabModel(isRich ? 12 : 6)),
    ];
    const [firefly, crab] = this.#models.map(({ geometry }) => geometry);
    this.#fireflies = Array.from(
      { length: MAX_TEAM },
      () => new Figure(firefly, isRich, lighting),
    );
    this.#crabs = Array.from({ length: MAX_GHOSTS }, () => new Figure(crab, isRich, lighting));
    this.#silhouettes = this.#crabs.map((figure) => figure.createSilhouette(outline));
    this.#rivals = this.#fireflies.map(() => new Figure(firefly, false, lighting))
      .map((figure) => ({ figure, phantom: figure.createPhantom() }));
    this.#sleepers = new Sleepers(lighting);
    this.#fruit = new Figure(model, isRich, lighting);
    this.#fruitLook = lookOf;
    const figures = [...this.#fireflies, this.#fruit, ...this.#crabs];
    this.group.add(...figures.map(({ mesh }) => mesh), ...this.#silhouettes);
    this.group.add(this.#sleepers.mesh, ...this.#rivals.map(({ phantom }) => phantom));
  }

  /** Poses everyone for one pane. It may be called again, for another pane at the same moment. */
  pose(
    view: View,
    mouths: readonly Opening[],
    cheering: number,
    pane: Pane,
    seenAt: (point: Point) => number,
  ): Lineup {
    const { game, game: { state: { ghosts } } } = view;
    const seconds = this.#lighting.seconds.value;
    // Headings are all that is remembered, and a jump in time makes them exact again.
    const kept = Math.exp(-Math.abs(view.time - this.#time) / TURN_TICKS) || 0;
    this.#time = view.time;
    const magnified = clamp(LEAST_TILE_PIXELS / pane.pixelsPerTile, 1, MOST_MAGNIFIED);
    const sizeAt = (place: Point & { height: number }) =>
      pane.sees(place, FIGURE_REACH * magnified) ? magnified * tunnelSize(mouths, place) : 0;
    this.hide();
    for (const model of this.#models) model.show(pane.pixelsPerTile > FINE_TILE_PIXELS);

    const fireflies = fireflySeats(view).map((player) => fireflyLook(view, player));
    for (const [nth, look] of fireflies.entries()) {
      const figure = this.#fireflies[nth];
      const fame = fireflies.length < view.players.length ? look.lantern : ease(look.blaze, 0, 0.2);
      const hasWon = (game.rules.winner?.(game) ?? look.seat) === look.seat;
      poseFirefly(figure, {
        ...look,
        ...this.#turn(figure, look.dir, kept),
        // Out of step, so that two on one spot bob through each other and do not flicker.
        seconds: seconds + look.seat * 0.4,
        size: sizeAt({ ...look, height: 0.5 }) * (1 + GROWTH * fame),
        cheering: hasWon && look.dying === 0 ? cheering : 0,
      });
      this.#light(look, LANTERN_COLOUR, look.lantern);
    }

    view.rivals?.forEach((rival, seat) => {
      const { figure, phantom } = this.#rivals[seat];
      const size = 0.9 * sizeAt({ ...rival, height: 0.5 });
      const turn = this.#turn(figure, rival.dir, kept);
      poseFirefly(figure, { ...rival, ...turn, ...RIVAL, seconds: seconds + 0.8, size });
      phantom.material.visible = size > 0;
    });

    const sleepers = sleeperLooks(view, cheering).filter(({ size }) => size > 0);
    this.showSleepers(
      sleepers.map((look) => ({ ...look, size: look.size * seenAt(look) * sizeAt(look) })).filter((
        { size },
      ) => size > 0),
    );

    const crabs = ghosts.map((ghost) => ghostLook(view, ghost, cheering));
    for (const look of crabs) {
      const figure = this.#crabs[look.index];
      const { mode, dir } = ghosts[look.index];
      const seen = figure.brightness.value = seenAt(look);
      figure.tint.copy(colourOf(look.colour));
      poseCrab(figure, {
        ...look,
        heading: this.#turn(figure, mode === "waiting" ? DOWN : dir, kept).heading,
        cameraYaw: pane.camera.rotation.y,
        size: seen > 0 ? look.size * sizeAt(look) : 0,
        seconds: seconds + look.index,
      });
      this.#light(look, look.colour, 0.8 * look.size * look.body * seen);
      this.#silhouettes[look.index].material.visible = pane.chaseShare > 0.5 && seen > 0.5 &&
        figure.mesh.material.visible;
    }
    return {
      fireflies,
      ghosts: crabs.filter(({ size, seat }) => size > 0 || seat !== null),
      sleepers,
      fruit: this.#poseFruit(view),
    };
  }

  showSleepers(looks: readonly SleeperLook[]): void {
    this.#sleepers.show(looks, this.#lighting.seconds.value);
  }

  hide(): void {
    for (const { material } of this.group.children as Drawable[]) material.visible = false;
    this.#lighting.lampCount.value = 0;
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

  #light({ x, y }: Point, colour: string, strength: number): void {
    const lamp = this.#lighting.lampCount.value++;
    this.#lighting.lampPlaces.value[lamp].set(x, 0.8, y);
    this.#lighting.lampColours.value[lamp].copy(colourOf(colour)).multiplyScalar(strength);
  }

  #poseFruit({ game: { rules, state: { fruit, clock } } }: View): Lineup["fruit"] {
    if (fruit.kind === NO_FRUIT) return null;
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
