import { leftOf, opposite } from "../maze/direction.ts";
import type { Game } from "./game.ts";
import { isOpen, pastCentre, shift } from "./motion.ts";
import { UNITS_PER_PIXEL } from "./units.ts";

/** How far past a junction's centre a turn is still taken. */
const LATE_TURN_UNITS = 3 * UNITS_PER_PIXEL;

export function movePacman(game: Game): void {
  const { board, rules, state: { pacman } } = game;
  let units = pacman.holdTicks > 0 ? 0 : rules.pacmanSpeed(game);
  if (pacman.holdTicks > 0) pacman.holdTicks--;
  if (pacman.wanted !== pacman.dir) units -= tryTurn(game, units);
  if (rules.cutsCorners) driftToCentreLine(game, units);
  if (!isOpen(board, pacman, pacman.dir)) {
    units = Math.min(units, 0 - pastCentre(pacman, pacman.dir));
  }
  shift(board.maze, pacman, pacman.dir, units);
}

/** Takes the waiting turn if he can within `units`, and gives how many of them that used. */
function tryTurn({ board, rules, state: { pacman } }: Game, units: number): number {
  const past = pastCentre(pacman, pacman.dir);
  const isReversal = pacman.wanted === opposite(pacman.dir);
  // Just round a corner there is a wall behind him, but still room to go back to the centre.
  if (!isOpen(board, pacman, pacman.wanted) && !(isReversal && past > 0)) return 0;
  if (isReversal || rules.cutsCorners) {
    pacman.dir = pacman.wanted;
    return 0;
  }
  if (past + units < 0 || past > LATE_TURN_UNITS) return 0;
  shift(board.maze, pacman, opposite(pacman.dir), past);
  pacman.dir = pacman.wanted;
  return Math.max(0, 0 - past);
}

/** After cutting a corner he moves on both axes until he is in the middle of the corridor. */
function driftToCentreLine({ board, state: { pacman } }: Game, units: number): void {
  const side = leftOf(pacman.dir);
  const off = pastCentre(pacman, side);
  if (off === 0) return;
  shift(board.maze, pacman, off > 0 ? opposite(side) : side, Math.min(units, Math.abs(off)));
}
