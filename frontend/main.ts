import { effect, signal } from "@preact/signals";
import { h, render } from "preact";
import { UP } from "../shared/maze/direction.ts";
import { App } from "./app/app.ts";
import { Display } from "./app/display.ts";
import { acceptDrops } from "./app/files.ts";
import { Library } from "./app/library.ts";
import { followLink } from "./app/links.ts";
import { Settings } from "./app/settings.ts";
import { Sound } from "./audio/sound.ts";
import { Controls } from "./input/controls.ts";
import type { View } from "./play/view.ts";
import { paletteOf } from "./scene/palette.ts";
import { Root } from "./ui/root.tsx";

const ui = document.getElementById("ui")!;

async function main(): Promise<void> {
  const library = new Library();
  await library.refresh();
  if (library.entries.value.length === 0) throw new Error("The server has no maze to offer.");

  const app = new App(new Settings(), library);
  const controls = new Controls(app);
  const isHidden = signal(document.hidden);
  const sound = new Sound();
  const display = openDisplay(app, (view) => {
    const { camera, northUp } = app.settings.values.value;
    controls.follow(view);
    const facing = northUp ? UP : view.game.state.pacman.dir;
    sound.play(view, camera === "chase" ? facing : null, app.session.value.hasEnded.value);
  });

  render(h(Root, { app, display }), ui);
  effect(() => {
    const { muted } = app.settings.values.value;
    sound.setOn(
      !muted && !isHidden.value && !["menu", "paused", "reconnecting"].includes(app.status.value),
    );
  });
  effect(() => {
    const { dataset, style } = document.body;
    dataset.status = app.status.value;
    dataset.camera = app.settings.values.value.camera;
    style.setProperty("--accent", paletteOf(app.readout.rules.value.name).rim);
  });
  document.addEventListener("visibilitychange", () => {
    isHidden.value = document.hidden;
    if (document.hidden) app.session.value.pause("away");
  });
  addEventListener("focus", () => app.isInMenu && void library.refresh());
  acceptDrops(app);
  followLink(app);
}

const NO_WEBGL = "This game needs WebGL 2, which this browser lacks or has switched off. " +
  "Turn on hardware acceleration in its settings, or try another browser.";

function openDisplay(app: App, onView: (view: View) => void): Display {
  try {
    return new Display(document.getElementById("stage")!, app, onView);
  } catch (cause) {
    app.connection.socket.close();
    throw new Error(NO_WEBGL, { cause });
  }
}

main().catch((error: Error) =>
  render(h("p", { class: "fatal", role: "alert" }, error.message), ui)
);
