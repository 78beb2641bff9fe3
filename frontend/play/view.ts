import type { Game, GameEvent } from "../../shared/game/game.ts";
import type { Point } from "../../shared/maze/maze.ts";

/** One moment of a game, ready to be drawn and heard. */
export interface View {
  /** At the tick on screen. Read it, never change it. */
  game: Game;
  /**
   * The moment in ticks, with its fraction: at most one before `game.state.tick`. It stands still
   * in a pause, and may jump either way in a replay or a rewind.
   */
  time: number;
  /** Where the actors are at that moment. They jump at a tunnel, a death and a release. */
  pacman: Point;
  ghosts: Point[];
  /** What has happened since the last view. No event comes twice. */
  events: GameEvent[];
}
