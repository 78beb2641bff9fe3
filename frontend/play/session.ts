import type { ReadonlySignal } from "@preact/signals";
import type { Game } from "../../shared/game/game.ts";
import type { Action } from "../../shared/game/input.ts";
import type { Pause } from "../../shared/protocol/messages.ts";
import type { View } from "./view.ts";

/** Something on the stage: a match, a practice game, a replay, or the demo behind the menu. */
export interface Session {
  readonly paused: ReadonlySignal<Pause | null>;
  /** For good, as far as this page can tell. A prediction's guess is not enough. */
  readonly hasEnded: ReadonlySignal<boolean>;
  /** At the last whole tick. */
  readonly game: Game;
  view(nowMs: number): View;
  /** Only where the player steers. */
  act?(action: Action): void;
  pause(cause: Pause): void;
  /** `action` is taken as soon as play goes on. */
  resume(action?: Action): void;
}
