import { LANTERN_COLOUR } from "../../look/cast.ts";
import type { Pane } from "../camera/pane.ts";
import { type FireflyLook, SCATTERED } from "../cast/acting.ts";
import { clamp, mix, TURN } from "../easing.ts";
import { glyph } from "./atlas.ts";
import { OVER_WALLS, type WorldSprites } from "./batch.ts";
import { drawSparks } from "./effects.ts";
import { HALO, markSize, RING } from "./trappings.ts";

const LAMP_COLOUR = "#ffc060";
const EMBER_COLOUR = "#ff4d14";
/** They go out one by one through an ember's wait. */
const EMBER_BEADS = 10;

/** The light that each firefly casts. An energizer's `spell`, from 0 to 1, makes it swell. */
export function drawLamplight(
  { lamps, pools, air }: WorldSprites,
  fireflies: readonly FireflyLook[],
  pane: Pane,
  spell: number,
  isTeam: boolean,
): void {
  const mark = markSize(pane.pixelsPerTile);
  for (const { x, y, colour, lantern } of fireflies) {
    // From afar it takes a wide light to be found by. Close behind, a halo would only blur him.
    const afar = lantern * (1 - pane.chaseShare);
    const reach = 3.2 + 6 * mark * afar * (1 + spell) / Math.sqrt(fireflies.length);
    const own = isTeam ? colour : LANTERN_COLOUR;
    pools.add(x, 0.01, y, { colour: own, size: 2 + spell, strength: 0.45 * lantern });
    air.add(x, 0.6, y, { ...HALO, colour: own, size: 4.2 * mark, opacity: 0.22 * afar });
    lamps.add(x, 0.6, y, { colour: LAMP_COLOUR, size: reach, strength: 0.9 * lantern });
  }
}

/** The signs of each firefly's state. */
export function drawFireflyTrappings(
  sprites: WorldSprites,
  fireflies: readonly FireflyLook[],
  mark: number,
  seconds: number,
): void {
  const { air } = sprites;
  for (const look of fireflies) {
    const { x, y, dying, safety, blaze } = look;
    if (safety > 0) air.add(x, 0.55, y, { ...RING, colour: "#fff", size: 1.5 + safety });
    if (blaze > 0) drawBlaze(sprites, look, mark, seconds);
    if (look.isEmber) drawEmber(sprites, look, mark, seconds);
    const scattering = (dying - SCATTERED) / (1 - SCATTERED);
    if (scattering > 0) drawSparks(air, look, LANTERN_COLOUR, 18, 2.2, clamp(scattering));
  }
}

/** Teeth say "keep away" whatever colours the player can see. */
function drawBlaze(
  { pools, ground }: WorldSprites,
  { x, y, blaze }: FireflyLook,
  mark: number,
  seconds: number,
): void {
  const size = (2.3 + 2.4 * mark) * mix(0.65, 1, blaze);
  const teeth = { glyph: glyph("blaze"), angle: seconds * 3 };
  pools.add(x, OVER_WALLS, y, { colour: EMBER_COLOUR, size: size * 1.45, strength: 0.45 });
  ground.add(x, OVER_WALLS, y, { ...teeth, colour: EMBER_COLOUR, size });
  ground.add(x, OVER_WALLS, y, { ...teeth, colour: "#ffd890", size: size * 0.85, isLight: true });
}

function drawEmber(
  { ground, air }: WorldSprites,
  { x, y, colour, waitLeft }: FireflyLook,
  mark: number,
  seconds: number,
): void {
  const breath = Math.sin(seconds * 4);
  const spread = seconds * 0.7 % 1;
  air.add(x, 0.5, y, { ...HALO, colour: EMBER_COLOUR, size: 1.1, opacity: 0.55 + 0.25 * breath });
  ground.add(x, OVER_WALLS, y, {
    ...RING,
    colour,
    size: 2 + 5 * mark * spread,
    opacity: 0.7 * Math.sin(spread * Math.PI),
  });
  for (let bead = 0; bead < (waitLeft ?? 0) * EMBER_BEADS; bead++) {
    const [angle, radius] = [bead / EMBER_BEADS * TURN, 0.55 + 0.6 * mark];
    air.add(x + Math.sin(angle) * radius, 0.56, y - Math.cos(angle) * radius, {
      glyph: glyph("disc"),
      colour,
      size: mark * 0.42,
    });
  }
}
