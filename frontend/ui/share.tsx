import type { VNode } from "preact";
import type { App } from "../app/app.ts";
import { watchLink } from "../app/links.ts";
import { RemoteMatch } from "../net/remote_match.ts";
import { LinkField } from "./link_field.tsx";
import { Dialog } from "./menu.tsx";

export function Share({ app }: { app: App }): VNode | null {
  const session = app.session.value;
  if (!(session instanceof RemoteMatch)) return null;
  return (
    <Dialog title="Watch link" wide>
      <p>Whoever opens this link sees your game live. They cannot steer or pause it.</p>
      <LinkField link={watchLink(app, session.joined.watchId)} />
      {!app.connection.hello.value?.networkUrl && (
        <p>
          For other machines, start the game with <code>--host 0.0.0.0</code>.
        </p>
      )}
      <button type="button" onClick={() => app.back()}>Back</button>
    </Dialog>
  );
}
