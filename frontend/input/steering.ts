import {
  type Direction,
  DIRECTION_NAMES,
  type DirectionName,
  leftOf,
  opposite,
  rightOf,
} from "../../shared/maze/direction.ts";

const TURNS: Record<DirectionName, (heading: Direction) => Direction> = {
  // Asking for the way he is already going is what cancels a waiting turn.
  up: (heading) => heading,
  left: leftOf,
  down: opposite,
  right: rightOf,
};

/** The direction in the maze that a press means to someone looking over Wick's shoulder. */
export function fromBehind(press: DirectionName, heading: Direction): DirectionName {
  return DIRECTION_NAMES[TURNS[press](heading)];
}
