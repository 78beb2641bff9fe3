/** The `draw`th number of a seed's series, a whole number from 0 to `count - 1`. */
export function drawBelow(seed: number, draw: number, count: number): number {
  return (scramble(scramble(seed) + Math.imul(draw, 0x9e3779b9)) >>> 0) % count;
}

/** The constants are those of MurmurHash3's finaliser. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ bits >>> 16, 0x85ebca6b);
  bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
  return bits ^ bits >>> 16;
}
