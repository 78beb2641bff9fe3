import { computed, effect, untracked } from "@preact/signals";
import {
  type Direction,
  DIRECTION_NAMES,
  type DirectionName,
  LEFT,
} from "../../shared/maze/direction.ts";
import type { App } from "../app/app.ts";
import { Practice } from "../play/practice.ts";
import type { View } from "../play/view.ts";
import { listenToController } from "./controller.ts";
import { listenToGamepads } from "./gamepad.ts";
import type { Device, Intent, IntentSink } from "./intent.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { moveFocus, pressFocused, topMenu } from "./menu_focus.ts";
import { fromBehind } from "./steering.ts";
import { listenToSwipes } from "./touch.ts";

/** How a held direction repeats in a menu. */
const REPEAT = { afterMs: 400, everyMs: 110 };
/** Some controllers report no release, which is then inferred 250 ms late. */
const CONTROLLER_REPEAT = { afterMs: 650, everyMs: 260 };

/** Gives every device's intents their meaning: in the menu that is open, or else in the game. */
export class Controls {
  readonly #app: App;
  /** The latest last. */
  #heldDirections: DirectionName[] = [];
  #repeatTimer: ReturnType<typeof setTimeout> | undefined;
  #heading: Direction = LEFT;
  #lastDevice: Device = "keyboard";

  constructor(app: App) {
    this.#app = app;
    listenToKeyboard(this.#sinkFor("keyboard"));
    listenToSwipes(this.#sinkFor("touch"));
    listenToGamepads(this.#sinkFor("gamepad"));
    listenToController(app.connection, this.#sinkFor("controller"));
    addEventListener("pointerdown", () => document.body.dataset.device = "pointer");
    addEventListener("gamepaddisconnected", () => this.#lose("gamepad"));
    // New advice on a controller that is lost already must not pause the game again.
    const isLost = computed(() => app.connection.controller.value.state === "lost");
    effect(() => {
      if (isLost.value) untracked(() => this.#lose("controller"));
    });
  }

  /** Call it with each view that is drawn. */
  follow({ game, events }: View): void {
    this.#heading = game.state.pacman.dir;
    const held = this.#heldDirections.at(-1);
    // A new life forgets the waiting turn, but the player is still holding it.
    if (held && !this.#isRelative() && events.some(({ type }) => type === "ready")) {
      this.#app.session.value.act?.(held);
    }
  }

  #sinkFor(device: Device): IntentSink {
    return (intent, held) => {
      if (held) this.#lastDevice = document.body.dataset.device = device;
      const session = this.#app.session.value;
      if (isDirection(intent)) this.#onDirection(intent, held, device);
      else if (intent !== "rewind" && held) this.#onButton(intent);
      else if (intent === "rewind" && session instanceof Practice) session.isRewinding.value = held;
    };
  }

  #onDirection(direction: DirectionName, held: boolean, device: Device): void {
    this.#heldDirections = this.#heldDirections.filter((other) => other !== direction);
    clearTimeout(this.#repeatTimer);
    if (!held) return;
    this.#heldDirections.push(direction);
    if (!topMenu()) {
      const steered = this.#isRelative() ? fromBehind(direction, this.#heading) : direction;
      this.#app.session.value.act?.(steered);
    } else if (device !== "touch") {
      const { afterMs, everyMs } = device === "controller" ? CONTROLLER_REPEAT : REPEAT;
      this.#navigate(direction, afterMs, everyMs);
    }
  }

  #navigate(direction: DirectionName, afterMs: number, everyMs: number): void {
    const menu = topMenu();
    if (!menu) return;
    moveFocus(menu, direction);
    this.#repeatTimer = setTimeout(() => this.#navigate(direction, everyMs, everyMs), afterMs);
  }

  #onButton(intent: Exclude<Intent, DirectionName | "rewind">): void {
    const app = this.#app;
    const session = app.session.value;
    const { stats } = app.settings.values.value;
    const menu = topMenu();
    switch (intent) {
      case "confirm":
        return menu ? pressFocused(menu) : this.#pauseWithOnlyButton();
      case "back":
        return app.back();
      case "camera":
        return app.switchCamera();
      case "power":
        return session.act?.("power");
      case "mute":
        return app.toggleMute();
      case "stats":
        return app.settings.change({ stats: !stats });
      case "fullscreen":
        return toggleFullscreen();
      case "slow":
        if (session instanceof Practice) session.isSlow.value = !session.isSlow.value;
        return;
      case "edit":
        if (app.isFromEditor) app.quit();
    }
  }

  /** Other devices have a button for it, and a second Enter should not pause the game it began. */
  #pauseWithOnlyButton(): void {
    if (this.#lastDevice === "controller") this.#app.back();
  }

  #lose(device: Device): void {
    if (this.#lastDevice === device) this.#app.session.value.pause("away");
  }

  #isRelative(): boolean {
    const { camera, northUp } = this.#app.settings.values.value;
    return camera === "chase" && !northUp;
  }
}

function isDirection(intent: Intent): intent is DirectionName {
  return DIRECTION_NAMES.includes(intent as DirectionName);
}

/** Browsers refuse it without a tap or a key, as from a gamepad, and then nothing happens. */
export function toggleFullscreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}
