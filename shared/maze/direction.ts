/** Numbered in the order that breaks a ghost's ties, and so that opposites differ in one bit. */
export const UP = 0;
export const LEFT = 1;
export const DOWN = 2;
export const RIGHT = 3;

export type Direction = typeof UP | typeof LEFT | typeof DOWN | typeof RIGHT;

export const DIRECTIONS: readonly Direction[] = [UP, LEFT, DOWN, RIGHT];
export const DIRECTION_NAMES = ["up", "left", "down", "right"] as const;
export type DirectionName = typeof DIRECTION_NAMES[number];

export const DX: readonly number[] = [0, -1, 0, 1];
export const DY: readonly number[] = [-1, 0, 1, 0];

export function opposite(direction: Direction): Direction {
  return (direction ^ 2) as Direction;
}

export function leftOf(direction: Direction): Direction {
  return ((direction + 1) & 3) as Direction;
}

export function rightOf(direction: Direction): Direction {
  return ((direction + 3) & 3) as Direction;
}

export function isHorizontal(direction: Direction): boolean {
  return (direction & 1) === 1;
}

export function directionNamed(name: DirectionName): Direction {
  return DIRECTION_NAMES.indexOf(name) as Direction;
}
