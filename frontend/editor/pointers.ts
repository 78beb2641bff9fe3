import { batch } from "@preact/signals";
import type { Point } from "../../shared/maze/maze.ts";
import type { Editing } from "./editing.ts";
import { isOnGrid } from "./model/shapes.ts";
import { pan, tileUnder, zoom } from "./model/viewport.ts";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** The most that one wheel event counts for, since a mouse's notch dwarfs a touchpad's pinch. */
const MAX_WHEEL_PX = 30;

/** One pointer draws. Two fingers, the middle button or the wheel move the view. */
export function listenToPointers(board: HTMLElement, editing: Editing): void {
  const { bench, view } = editing;
  const pressed = new Map<number, Point>();
  let isMovingView = false;

  function placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function moveView(pointerId: number, to: Point): void {
    const from = pressed.get(pointerId)!;
    const [other] = [...pressed].flatMap(([id, place]) => id === pointerId ? [] : place);
    const moved = { x: to.x - from.x, y: to.y - from.y };
    if (!other) return void (view.value = pan(view.value, moved));
    const gap = ({ x, y }: Point) => Math.max(1, Math.hypot(x - other.x, y - other.y));
    const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
    const zoomed = zoom(view.value, gap(to) / gap(from), middle);
    view.value = pan(zoomed, { x: moved.x / 2, y: moved.y / 2 });
  }

  /** A slow frame merges moves and would cut corners. Plain http is not given the merged ones. */
  function drawOn(event: PointerEvent): void {
    const moves = [...event.getCoalescedEvents?.() ?? [], event];
    batch(() => moves.forEach((move) => bench.moveTo(tileUnder(view.value, placeOf(move)))));
  }

  board.addEventListener("pointerdown", (event) => {
    board.setPointerCapture(event.pointerId);
    board.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    pressed.set(event.pointerId, placeOf(event));
    isMovingView = pressed.size > 1 || event.button === MIDDLE_BUTTON;
    // The first finger of a pinch lands a moment early, and must leave no mark.
    if (isMovingView) return void bench.cancel();
    const tile = tileUnder(view.value, placeOf(event));
    editing.press(tile, event.button === RIGHT_BUTTON ? "floor" : bench.tool.value);
  });
  board.addEventListener("pointermove", (event) => {
    const place = placeOf(event);
    const tile = tileUnder(view.value, place);
    if (!pressed.has(event.pointerId)) {
      if (pressed.size === 0 && isOnGrid(bench.committed.value, tile)) bench.moveTo(tile);
      return;
    }
    if (isMovingView) moveView(event.pointerId, place);
    else drawOn(event);
    pressed.set(event.pointerId, place);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    board.addEventListener(type, ({ pointerId }) => pressed.delete(pointerId) && bench.release());
  }
  board.addEventListener("wheel", (event) => {
    event.preventDefault();
    const { deltaX, deltaY, ctrlKey, metaKey } = event;
    const notch = Math.max(-MAX_WHEEL_PX, Math.min(MAX_WHEEL_PX, deltaY));
    view.value = ctrlKey || metaKey
      ? zoom(view.value, Math.exp(-notch / 100), placeOf(event))
      : pan(view.value, { x: -deltaX, y: -deltaY });
  }, { passive: false });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}
