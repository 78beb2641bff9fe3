import { isFlashWhite } from "../../shared/game/describe.ts";
import type { Game } from "../../shared/game/game.ts";
import { hasEnded } from "../../shared/game/state.ts";
import type { Pause } from "../../shared/protocol/messages.ts";

export const COLOURS = {
  red: 0xff0000,
  green: 0x00ff00,
  blue: 0x0000ff,
  white: 0xffffff,
  /** An LED's green is far brighter than its red, so a little of it is enough. */
  amber: 0xff5000,
} as const;

/** What the LED shows of a match, or of the menus when there is none. */
export function colourOf(match?: { game: Game; paused: Pause | null }): number {
  if (!match || hasEnded(match.game.state)) return COLOURS.green;
  if (match.paused) return COLOURS.amber;
  const { status, frightEndsAt } = match.game.state;
  if (status === "dying") return COLOURS.red;
  if (status !== "playing" || frightEndsAt === 0) return COLOURS.green;
  return isFlashWhite(match.game) ? COLOURS.white : COLOURS.blue;
}
