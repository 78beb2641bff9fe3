import type { BufferGeometry } from "three";

/** Gives loose triangles an index, which `Patches` needs, as does a merge with round shapes. */
export function indexed(triangles: BufferGeometry): BufferGeometry {
  return triangles.setIndex([...Array(triangles.attributes.position.count).keys()]);
}
