import { type Color, OrthographicCamera, Scene, type Texture } from "three";
import type { RuleSet } from "../../shared/game/game.ts";
import { gardenOf, isDewGlinting } from "../../shared/game/light.ts";
import { INTERLUDE_TICKS } from "../../shared/game/round.ts";
import { hasEnded } from "../../shared/game/state.ts";
import { TICK_MS, TICKS_PER_SECOND } from "../../shared/game/units.ts";
import { MAX_SLEEPERS, PLAIN_GARDEN } from "../../shared/maze/garden.ts";
import { type Maze, tilePoint } from "../../shared/maze/maze.ts";
import { placeOf } from "../play/place.ts";
import type { View } from "../play/view.ts";
import type { Pane } from "./camera/pane.ts";
import { Rig } from "./camera/rig.ts";
import { interludeShare } from "./cast/acting.ts";
import type { Lineup } from "./cast/cast.ts";
import { sleeperOnItsBed } from "./cast/sleepers.ts";
import { Darkness } from "./darkness.ts";
import { ease, mix, TURN } from "./easing.ts";
import { type Layout, layoutOf } from "./maze/layout.ts";
import { Mood } from "./mood.ts";
import { PLACE_NAMED } from "./places/index.ts";
import { Plot, type Site } from "./plot.ts";
import type { StageSettings } from "./settings.ts";
import { colourOf, Lighting } from "./shading.ts";
import { drawAtlas } from "./sprites/atlas.ts";
import { SpriteBatch } from "./sprites/batch.ts";
import { Effects } from "./sprites/effects.ts";
import { drawFireflyTrappings, drawLamplight } from "./sprites/firefly_trappings.ts";
import { Glows } from "./sprites/glows.ts";
import { drawMarkers } from "./sprites/markers.ts";
import { minimapBox } from "./sprites/minimap.ts";
import { drawCelebration, drawMotes } from "./sprites/motes.ts";
import { drawPaneFrame } from "./sprites/pane_frame.ts";
import { drawRoutes } from "./sprites/routes.ts";
import { drawSeatSigns } from "./sprites/seat_signs.ts";
import {
  drawGhostTrappings,
  drawPrizeTrappings,
  drawSleeperTrappings,
  markSize,
} from "./sprites/trappings.ts";

/** In the two seconds of a cleared board. */
const FLASHES = 3;
/** The share of its colour that the floor keeps in the dark. */
const DARK_FLOOR = 0.45;

/** The moment of a game that was last posed. */
interface Moment {
  view: View;
  settings: StageSettings;
  /** The view's time, carried on past the game's end. */
  time: number;
  cheering: number;
  lineup?: Lineup;
}

/** All that is drawn, posed for one moment. It knows nothing of the canvas or the renderer. */
export class World {
  readonly #scene = new Scene();
  readonly #overlay = new Scene();
  readonly overlayCamera = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  readonly #lighting = new Lighting();
  readonly rig = new Rig();
  /** Rich models have more faces and are lit at every pixel. */
  isRich = false;
  readonly #atlas = drawAtlas();
  readonly #sprites = {
    lamps: new Glows("lamplight", this.#lighting),
    pools: new Glows("decals", this.#lighting),
    ground: new SpriteBatch("decals", this.#atlas, this.#lighting),
    air: new SpriteBatch("sprites", this.#atlas, this.#lighting),
    screen: new SpriteBatch("sprites", this.#atlas, this.#lighting),
  };
  readonly #mood = new Mood();
  readonly #darkness = new Darkness();
  readonly #effects = new Effects();
  #plot?: Plot;
  /** Null for a draft, which has nobody on it. */
  #moment: Moment | null = null;
  /** A game's own time stops when it ends. This goes on, to let its last effects finish. */
  #ticksSinceEnd = 0;

  constructor() {
    const { screen, ...inScene } = this.#sprites;
    this.#scene.add(...Object.values(inScene).map(({ mesh }) => mesh));
    this.#overlay.add(screen.mesh);
    screen.up.set(0, -1, 0);
  }

  /** At `low` neither floor nor ground is drawn, since clearing the canvas to their colour is free. */
  get clearColour(): Color {
    return colourOf(this.#plot!.site.place.palette.floor).clone()
      .multiplyScalar(mix(1, DARK_FLOOR, this.#darkness.depth))
      .applyMatrix3(this.#lighting.wash.value);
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
    const { board, state } = view.game;
    const { garden } = this.#plotFor(
      {
        grid: board.maze,
        place: PLACE_NAMED[placeOf(view.game)],
        wraps: board.wraps,
        ideas: gardenOf(view.game),
        isDraft: false,
      },
      () => layoutOf(board.maze, board.wraps, gardenOf(view.game), board.isReachable),
    );
    if (state.status === "cleared") {
      const next = placeOf({ ...view.game, state: { ...state, level: state.level + 1 } });
      this.#plot!.prepare(PLACE_NAMED[next], this.#lighting);
    }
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
    garden.show(Math.sin(cheering * TURN / 2 * (isCalm ? 1 : FLASHES)) ** 2, state.pellets);
    // A contest fills the board for each turn, but it is still the same garden.
    const isNew = view.events.some(({ type, tick }) =>
      type === "ready" && !(state.contenders && tick)
    );
    if (isNew && garden.pellets.isFull) garden.flatten();
    const isRising = garden.rise(isCalm ? Infinity : ms);
    const isFading = this.#mood.light(this.#lighting, view, isCalm ? Infinity : ms);
    this.#darkness.update(view, Math.max(this.#mood.spell, ease(cheering, 0, 0.2)), ms);
    this.#darkness.light(this.#lighting, this.clearColour);
    garden.pellets.glint = isDewGlinting(view.game) ? 0.7 : 0;
    this.#effects.update(view, time);
    this.#moment = { view, settings, time, cheering };
    return isFlying || isRising || isFading || isEnding;
  }

  /** A grid alone, with nobody on it. True while there is more to show. */
  poseDraft(grid: Maze, rules: RuleSet, settings: StageSettings, ms: number): boolean {
    const { wraps, obeysGarden } = rules;
    const ideas = obeysGarden ? grid.garden : PLAIN_GARDEN;
    const site = {
      grid,
      place: PLACE_NAMED[ideas.place ?? rules.place],
      wraps,
      ideas,
      isDraft: true,
    };
    const { garden, cast } = this.#plotFor(site, () => layoutOf(grid, wraps, ideas));
    this.#moment = null;
    this.#lighting.seconds.value = 0;
    this.#mood.light(this.#lighting, null, Infinity);
    this.#darkness.update(null, 1, 0);
    this.#darkness.light(this.#lighting, this.clearColour);
    cast.hide();
    cast.showSleepers(
      [...ideas.beds].slice(0, MAX_SLEEPERS).map((bed) => sleeperOnItsBed(tilePoint(grid, bed))),
    );
    garden.show(0);
    const isRising = garden.rise(settings.reducedMotion ? Infinity : ms);
    return this.rig.survey(grid, settings, ms) || isRising;
  }

  /** The last pose, with all that depends on the camera set for this pane. Render it at once. */
  sceneFor(pane: Pane): Scene {
    const { site: { grid, place }, garden, surroundings, cast } = this.#plot!;
    const sprites = this.#sprites;
    const moment = this.#moment;
    const seconds = this.#lighting.seconds.value;
    pane.light(this.#lighting);
    surroundings.cullOutside(pane.frustum);
    if (moment) {
      const { view, settings, time, cheering } = moment;
      const { camera, pixelsPerTile } = pane;
      const [{ seenAt }, mark] = [this.#darkness, markSize(pixelsPerTile)];
      const lineup = moment.lineup = cast.pose(view, garden.layout.mouths, cheering, pane, seenAt);
      garden.cullOutside(pane.frustum, this.#darkness.litTest);
      sprites.air.right.setFromMatrixColumn(camera.matrixWorld, 0);
      sprites.air.up.setFromMatrixColumn(camera.matrixWorld, 1);
      if (settings.routes) drawRoutes(sprites, view);
      drawGhostTrappings(sprites, lineup, settings.ghostSymbols, mark, seenAt);
      drawSleeperTrappings(sprites, lineup.sleepers, mark, seconds, seenAt);
      drawLamplight(sprites, lineup.fireflies, pane, this.#mood.spell, view.players.length > 1);
      drawFireflyTrappings(sprites, lineup.fireflies, mark, seconds);
      drawSeatSigns(sprites, view, lineup, pane);
      this.#effects.draw(sprites, time, pixelsPerTile, settings.reducedMotion);
      if (!settings.reducedMotion) drawMotes(sprites.air, grid, place, seconds);
      if (!settings.reducedMotion && cheering > 0) drawCelebration(sprites.air, grid, cheering);
    }
    drawPrizeTrappings(sprites, garden, moment?.lineup?.fruit ?? null, seconds);
    for (const batch of [sprites.lamps, sprites.pools, sprites.ground, sprites.air]) batch.flush();
    return this.#scene;
  }

  /** What is drawn over a pane, in CSS pixels. Ask for it after the pane's scene. */
  overlayFor(pane: Pane): Scene {
    const { site: { grid }, minimap } = this.#plot!;
    const { screen } = this.#sprites;
    const opacity = ease(pane.closeness, 0.5, 1);
    // In the dark, a map would give the way away. It returns to show only the last of the dew.
    const { depth } = this.#darkness;
    const isLastDew = this.#moment && isDewGlinting(this.#moment.view.game);
    const mapOpacity = opacity * (isLastDew ? 1 : 1 - depth);
    minimap.mesh.material.visible = mapOpacity > 0;
    if (this.#moment?.lineup && opacity > 0) {
      const { view, lineup, settings: { ghostSymbols } } = this.#moment;
      const box = minimapBox(grid, pane.viewport);
      minimap.draw(screen, view, lineup, box, mapOpacity, ghostSymbols, depth === 1);
      drawMarkers(screen, view, lineup, pane, box, ghostSymbols);
    }
    if (this.rig.panes.length > 1) drawPaneFrame(screen, pane);
    screen.flush();
    return this.#overlay;
  }

  /** Frees what was built for the maze. The next pose builds it again. */
  release(): void {
    this.#plot?.dispose();
    this.#plot = undefined;
  }

  #plotFor(wanted: Omit<Site, "isRich">, lay: () => Layout): Plot {
    const site = { ...wanted, isRich: this.isRich };
    const old = this.#plot;
    if (old?.shows(site) && old.site.isRich === site.isRich) return old;
    const plot = new Plot(site, lay(), this.#lighting, old);
    if (old?.shows(site)) plot.garden.rise(Infinity);
    else this.#effects.clear();
    old?.dispose(plot);
    plot.addTo(this.#scene, this.#overlay);
    return this.#plot = plot;
  }
}
