import type { VNode } from "preact";
import type { App } from "../app/app.ts";
import { RemoteMatch } from "../net/remote_match.ts";
import { Practice } from "../play/practice.ts";
import { ControllerLine } from "./controller_line.tsx";
import { Dialog } from "./menu.tsx";
import { StepBackButton } from "./bars.tsx";

export function PauseMenu({ app }: { app: App }): VNode {
  const session = app.session.value;
  const isChase = app.settings.values.value.camera === "chase";
  const holdsPower = app.readout.badges.value.some(({ id }) => id === "power");
  if (app.status.value === "reconnecting") {
    return (
      <Dialog title="Reconnecting…" stage="reconnecting">
        <p>Your game is paused, and the server keeps it for five minutes.</p>
        {/* It has the focus, so that a press meant for the game does not give the game up. */}
        <button type="button" onClick={() => app.connection.socket.connect()}>Keep trying</button>
        <button type="button" onClick={() => app.quit()}>Give up</button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Paused">
      <button type="button" class="primary" onClick={() => session.resume()}>Resume</button>
      {holdsPower && (
        <button type="button" onClick={() => session.resume("power")}>Use the orange</button>
      )}
      {session instanceof Practice && <StepBackButton practice={session} />}
      <button type="button" onClick={() => app.switchCamera()}>
        Camera: {isChase ? "chase" : "orthographic"}
      </button>
      <div class="buttons" data-row>
        <button type="button" onClick={() => app.open("settings")}>Settings</button>
        {session instanceof RemoteMatch && (
          <button type="button" onClick={() => app.open("share")}>Watch link</button>
        )}
      </div>
      <div class="buttons" data-row>
        <button type="button" onClick={() => app.restart()}>Restart</button>
        <QuitButton app={app} />
      </div>
      <ControllerLine app={app} />
    </Dialog>
  );
}

export function QuitButton({ app }: { app: App }): VNode {
  return (
    <button type="button" onClick={() => app.quit()}>
      {app.isFromEditor
        ? (
          <>
            Editor <kbd>E</kbd>
          </>
        )
        : "Quit"}
    </button>
  );
}
