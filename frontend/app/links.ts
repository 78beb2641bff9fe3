import type { App } from "./app.ts";

/** The address of this page as other machines know it, if they can reach it at all. */
export function publicUrl(app: App): URL {
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const networkUrl = isLocal ? app.connection.hello.value?.networkUrl : null;
  return new URL(location.pathname, networkUrl ?? location.origin);
}

export function watchLink(app: App, watchId: string): string {
  return `${publicUrl(app)}?watch=${watchId}`;
}

/** Does what the page's address asks for, or else takes up the game from before a reload. */
export function followLink(app: App): void {
  const address = new URL(location.href);
  const watchId = address.searchParams.get("watch");
  const maze = address.searchParams.get("maze");
  if (app.matches.resumeAfterReload()) return;
  if (watchId) app.matches.join("watch", { id: watchId });
  else if (maze && !app.library.find(maze)) {
    app.tell("No such maze", `The server has no "${maze}".`);
  }
}
