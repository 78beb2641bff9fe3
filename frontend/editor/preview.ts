import { effect, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Grid } from "../../shared/maze/maze.ts";

/** The stage rebuilds the whole maze for each change, so a larger one is sent less often. */
const TILES_PER_MS = 25;

/** Keeps the 3D stage showing the grid in hand, until the returned function is called. */
export function showOnStage(grid: ReadonlySignal<Grid>, stage: Signal<Grid | null>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = () => {
    timer = undefined;
    const [latest, shown] = [grid.peek(), stage.peek()];
    if (shown && looksTheSame(shown, latest)) return;
    stage.value = latest;
    timer = setTimeout(send, latest.tiles.length / TILES_PER_MS);
  };
  const stop = effect(() => void (grid.value && timer === undefined && send()));
  return () => {
    stop();
    clearTimeout(timer);
    stage.value = null;
  };
}

function looksTheSame(a: Grid, b: Grid): boolean {
  return a.width === b.width && a.height === b.height &&
    a.tiles.every((kind, tile) => kind === b.tiles[tile]);
}
