import type { VNode } from "preact";
import type { App, Panel } from "../app/app.ts";
import type { Display } from "../app/display.ts";
import { LazyEditor } from "../editor/lazy_editor.tsx";
import { Playback } from "../play/playback.ts";
import { Practice } from "../play/practice.ts";
import { Announcer, Banner } from "./banner.tsx";
import { useInsets } from "./covers.ts";
import { Help } from "./help.tsx";
import { Hud } from "./hud.tsx";
import { Dialog } from "./menu.tsx";
import { Opening } from "./opening.tsx";
import { PauseMenu } from "./pause_menu.tsx";
import { Share } from "./share.tsx";
import { PracticeBar, ReplayBar, WatchBar } from "./bars.tsx";
import { Results } from "./results.tsx";
import { HighScores } from "./high_scores.tsx";
import { SettingsPanel } from "./settings_panel.tsx";
import { Stats } from "./stats.tsx";

const PANELS: Record<Panel, (props: { app: App }) => VNode | null> = {
  scores: HighScores,
  settings: SettingsPanel,
  help: Help,
  share: Share,
  editor: LazyEditor,
};

export function Root({ app, display }: { app: App; display: Display }): VNode {
  useInsets((insets) => display.setInsets(insets));
  return (
    <>
      {!app.isInMenu && <Hud app={app} />}
      {!app.isInMenu && <Banner app={app} />}
      {app.settings.values.value.stats && <Stats app={app} display={display} />}
      <Foreground app={app} />
      <Announcer app={app} />
    </>
  );
}

/** Only one thing at a time takes the player's input. */
function Foreground({ app }: { app: App }): VNode | null {
  const session = app.session.value;
  const status = app.status.value;
  const OpenPanel = app.panel.value && PANELS[app.panel.value];
  if (app.notice.value) return <NoticeDialog app={app} />;
  if (OpenPanel) return <OpenPanel app={app} />;
  if (app.isInMenu) return <Opening app={app} />;
  if (session instanceof Playback) return <ReplayBar app={app} playback={session} />;
  if (app.isWatching) return <WatchBar app={app} />;
  if (status === "won" || status === "over") return <Results app={app} />;
  if (status === "paused" || status === "reconnecting") return <PauseMenu app={app} />;
  return session instanceof Practice ? <PracticeBar practice={session} /> : null;
}

function NoticeDialog({ app }: { app: App }): VNode {
  const { title, lines } = app.notice.value!;
  return (
    <Dialog title={title} role="alertdialog">
      {lines.map((line) => <p key={line} class="problem">{line}</p>)}
      <button type="button" class="primary" onClick={() => app.back()}>OK</button>
    </Dialog>
  );
}
