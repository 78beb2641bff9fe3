import { type Color, OrthographicCamera, Scene, type Texture } from "three";
import { INTERLUDE_TICKS } from "../../shared/game/round.ts";
import { hasEnded } from "../../shared/game/state.ts";
import { TICK_MS, TICKS_PER_SECOND } from "../../shared/game/units.ts";
import type { Grid } from "../../shared/maze/maze.ts";
import { findRules } from "../../shared/rules/index.ts";
import type { View } from "../play/view.ts";
import { Backdrop } from "./backdrop.ts";
import { Rig } from "./camera/rig.ts";
import { interludeShare } from "./cast/acting.ts";
import { Cast, type Lineup } from "./cast/cast.ts";
import { ease, TURN } from "./easing.ts";
import { Garden } from "./maze/garden.ts";
import { type Layout, layoutOf } from "./maze/layout.ts";
import { paletteOf } from "./palette.ts";
import type { StageSettings } from "./settings.ts";
import { colourOf, Lighting } from "./shading.ts";
import { drawAtlas } from "./sprites/atlas.ts";
import { SpriteBatch } from "./sprites/batch.ts";
import { Effects } from "./sprites/effects.ts";
import { drawMarkers } from "./sprites/markers.ts";
import { Minimap, minimapBox } from "./sprites/minimap.ts";
import { drawRoutes } from "./sprites/routes.ts";
import {
  drawGhostTrappings,
  drawPlayerTrappings,
  drawPrizeTrappings,
} from "./sprites/trappings.ts";

/** In the two seconds of a cleared board. */
const FLASHES = 3;

/** What is built for one grid under one rule set. */
interface Plot {
  grid: Grid;
  rulesName: string;
  isDraft: boolean;
  isRich: boolean;
  garden: Garden;
  cast: Cast;
  minimap: Minimap;
}

/** All that is drawn, posed for one moment. It knows nothing of the canvas or the renderer. */
export class World {
  readonly scene = new Scene();
  /** Drawn over the scene, in CSS pixels. */
  readonly overlay = new Scene();
  readonly overlayCamera = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  readonly #lighting = new Lighting();
  readonly rig = new Rig(this.#lighting);
  /** Rich models have more faces and are lit at every pixel. */
  isRich = false;
  readonly #atlas = drawAtlas();
  readonly #sprites = {
    ground: new SpriteBatch("decals", this.#atlas, this.#lighting),
    air: new SpriteBatch("sprites", this.#atlas, this.#lighting),
    screen: new SpriteBatch("sprites", this.#atlas, this.#lighting),
  };
  readonly #backdrop = new Backdrop(this.#lighting);
  readonly #effects = new Effects();
  #plot?: Plot;
  /** A game's own time stops when it ends. This goes on, to let its last effects finish. */
  #ticksSinceEnd = 0;

  constructor() {
    const { ground, air, screen } = this.#sprites;
    this.scene.add(this.#backdrop.group, ground.mesh, air.mesh);
    this.overlay.add(screen.mesh);
    screen.up.set(0, -1, 0);
  }

  get clearColour(): Color {
    return this.#backdrop.flatColour;
  }

  /** The textures that may not be in use in every frame. */
  get textures(): Texture[] {
    return this.#plot ? [this.#atlas, this.#plot.minimap.texture] : [];
  }

  resize(width: number, height: number): void {
    Object.assign(this.rig.viewport, { width, height });
    Object.assign(this.overlayCamera, { right: width, bottom: height }).updateProjectionMatrix();
  }

  /** `ms` is the time since the last pose. True while there is more to show of this same view. */
  pose(view: View, settings: StageSettings, ms: number): boolean {
    const { board, rules, state } = view.game;
    const { garden, cast, minimap } = this.#plotFor(
      board.maze,
      rules.name,
      false,
      () => layoutOf(board.maze, board.wraps, board.isReachable),
    );
    const isEnding = hasEnded(state) && this.#ticksSinceEnd < INTERLUDE_TICKS;
    this.#ticksSinceEnd = hasEnded(state)
      ? Math.min(INTERLUDE_TICKS, this.#ticksSinceEnd + ms / TICK_MS)
      : 0;
    const time = view.time + this.#ticksSinceEnd;
    const cheering = state.status === "cleared"
      ? interludeShare(view)
      : state.status === "won"
      ? this.#ticksSinceEnd / INTERLUDE_TICKS
      : 0;
    const isCalm = settings.reducedMotion;
    this.#lighting.seconds.value = isCalm ? 0 : time / TICKS_PER_SECOND;

    const isFlying = this.rig.follow(view, settings, ms);
    garden.cullOutside(this.rig.frustum);
    garden.show(Math.sin(cheering * TURN / 2 * (isCalm ? 1 : FLASHES)) ** 2, state.pellets);
    if (view.events.some(({ type }) => type === "ready") && garden.pellets.isFull) garden.flatten();
    const isRising = garden.rise(isCalm ? Infinity : ms);
    const lineup = cast.pose(view, garden.layout.mouths, cheering, this.rig);
    this.#effects.update(view, time);

    const sprites = this.#sprites;
    const { camera, pixelsPerTile } = this.rig;
    sprites.air.right.setFromMatrixColumn(camera.matrixWorld, 0);
    sprites.air.up.setFromMatrixColumn(camera.matrixWorld, 1);
    if (settings.routes) drawRoutes(sprites, view);
    drawGhostTrappings(sprites, lineup, settings.ghostSymbols, pixelsPerTile);
    drawPlayerTrappings(sprites, view, lineup, pixelsPerTile);
    this.#effects.draw(sprites, time, pixelsPerTile, isCalm);
    drawPrizeTrappings(sprites.ground, garden, lineup.fruit, this.#lighting.seconds.value);
    this.#drawChaseAids(view, lineup, minimap, settings.ghostSymbols);
    for (const batch of Object.values(sprites)) batch.flush();
    return isFlying || isRising || isEnding;
  }

  /** A grid alone, with nobody on it. True while there is more to show. */
  poseDraft(grid: Grid, rulesName: string, settings: StageSettings, ms: number): boolean {
    const wraps = findRules(rulesName)?.wraps ?? true;
    const { garden, cast, minimap } = this.#plotFor(
      grid,
      rulesName,
      true,
      () => layoutOf(grid, wraps),
    );
    this.#lighting.seconds.value = 0;
    cast.hide();
    minimap.mesh.material.visible = false;
    garden.show(0);
    drawPrizeTrappings(this.#sprites.ground, garden, null, 0);
    for (const batch of Object.values(this.#sprites)) batch.flush();
    const isRising = garden.rise(settings.reducedMotion ? Infinity : ms);
    return this.rig.survey(grid, settings, ms) || isRising;
  }

  /** Frees what was built for the maze. The next pose builds it again. */
  release(): void {
    const { garden, cast, minimap } = this.#plot ?? {};
    for (const part of [garden, cast, minimap]) part?.dispose();
    this.#plot = undefined;
  }

  #plotFor(grid: Grid, rulesName: string, isDraft: boolean, lay: () => Layout): Plot {
    const { isRich } = this;
    const old = this.#plot;
    const isSamePlace = old?.grid === grid && old.rulesName === rulesName &&
      old.isDraft === isDraft;
    if (isSamePlace && old.isRich === isRich) return old;

    const palette = paletteOf(rulesName);
    const before = isDraft && old?.isDraft ? old.garden.layout : undefined;
    const garden = new Garden(lay(), palette, isRich, this.#lighting, before);
    const cast = old?.isRich === isRich ? old.cast : new Cast(isRich, this.#lighting);
    const minimap = new Minimap(grid, palette, this.#lighting);
    if (isSamePlace) garden.rise(Infinity);
    else this.#effects.clear();
    old?.garden.dispose();
    old?.minimap.dispose();
    if (old?.cast !== cast) old?.cast.dispose();
    this.scene.add(garden.group, cast.group);
    this.overlay.add(minimap.mesh);
    this.#backdrop.paint(palette, isRich);
    this.#lighting.haze.value.copy(colourOf(palette.haze));
    return this.#plot = { grid, rulesName, isDraft, isRich, garden, cast, minimap };
  }

  #drawChaseAids(view: View, lineup: Lineup, minimap: Minimap, hasSymbols: boolean): void {
    const opacity = ease(this.rig.chaseShare, 0.5, 1);
    minimap.mesh.material.visible = opacity > 0;
    if (opacity === 0) return;
    const box = minimapBox(view.game.board.maze, this.rig.viewport);
    minimap.draw(this.#sprites.screen, view, lineup, box, opacity, hasSymbols);
    drawMarkers(this.#sprites.screen, view, lineup, this.rig, box, hasSymbols);
  }
}
