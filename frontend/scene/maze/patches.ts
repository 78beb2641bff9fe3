import { Box3, type BufferGeometry, Frustum, Vector3 } from "three";

const PATCH_TILES = 3;
/** More than any landscape has. */
const SQUARES_ACROSS = 1000;
/** Walls rise from the floor, and overshoot their height by less than this. */
const HEADROOM = 0.2;

interface Patch {
  bounds: Box3;
  corners: number[];
}

/**
 * Leaves the parts of a still mesh that are out of view out of its one draw call. A software
 * renderer pays for every triangle that it is given.
 */
export class Patches {
  readonly #geometry: BufferGeometry;
  readonly #patches: Patch[];
  readonly #frustum = new Frustum();
  #wasDark = false;
  #shown: Patch[];

  constructor(geometry: BufferGeometry) {
    this.#geometry = geometry;
    this.#shown = this.#patches = patchesOf(geometry);
  }

  /** `isLit` leaves out more, in the dark. */
  showWithin(frustum: Frustum, isLit?: (bounds: Box3) => boolean): void {
    // The whole-maze camera stands still, and so spares the test.
    const isSame = frustum.planes.every((plane, index) =>
      plane.equals(this.#frustum.planes[index])
    );
    if (isSame && !isLit && !this.#wasDark) return;
    this.#frustum.copy(frustum);
    this.#wasDark = isLit !== undefined;
    const shown = this.#patches
      .filter(({ bounds }) => (isLit?.(bounds) ?? true) && frustum.intersectsBox(bounds));
    const before = this.#shown;
    if (shown.length === before.length && shown.every((patch, i) => patch === before[i])) return;
    this.#shown = shown;
    const index = this.#geometry.index!;
    let count = 0;
    for (const { corners } of shown) {
      index.array.set(corners, count);
      count += corners.length;
    }
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
    this.#geometry.setDrawRange(0, count);
  }
}

/** Triangles go together if they begin and end in the same squares, so long ones stay apart. */
function patchesOf({ index, attributes: { position } }: BufferGeometry): Patch[] {
  const patches = new Map<number, Patch>();
  const [box, point] = [new Box3(), new Vector3()];
  const square = ({ x, z }: Vector3) =>
    Math.floor(x / PATCH_TILES) * SQUARES_ACROSS + Math.floor(z / PATCH_TILES);
  for (let first = 0; first < index!.count; first += 3) {
    const corners = [index!.getX(first), index!.getX(first + 1), index!.getX(first + 2)];
    box.makeEmpty();
    for (const corner of corners) {
      box.expandByPoint(point.fromBufferAttribute(position, corner));
    }
    const key = square(box.min) * SQUARES_ACROSS ** 2 + square(box.max);
    box.min.y = Math.min(box.min.y, 0);
    box.max.y += HEADROOM;
    if (!patches.has(key)) patches.set(key, { bounds: new Box3(), corners: [] });
    const patch = patches.get(key)!;
    patch.bounds.union(box);
    patch.corners.push(...corners);
  }
  return [...patches.values()];
}
