import type { GameEvent } from "../../../shared/game/events.ts";
import { seconds } from "../../../shared/game/units.ts";
import { type Point, squaredDistance } from "../../../shared/maze/maze.ts";
import { crabColour, FIREFLIES, LANTERN_COLOUR } from "../../look/cast.ts";
import { paletteOf } from "../../look/palette.ts";
import { placeOf } from "../../play/place.ts";
import type { View } from "../../play/view.ts";
import { clamp, ease, noise, pop, TURN } from "../easing.ts";
import { characterGlyph, glyph } from "./atlas.ts";
import { OVER_WALLS, type SpriteBatch, type WorldSprites } from "./batch.ts";

const GAIN_COLOUR = "#fffbe6";
const LOSS_COLOUR = "#ff6b6b";
const LEAST_TEXT_PIXELS = 26;
/** New points take the place of any that are nearer than this. */
const CROWDED_TILES = 3;
/** Each crab of a chain bursts this much larger than the first. */
const CHAIN_GROWTH = 0.4;

interface Effect {
  at: Point;
  colour: string;
  ticks: number;
  sparks: number;
  /** How far its sparks fly, in tiles. */
  reach: number;
  /** How wide its ring grows. */
  ring?: number;
  text?: string;
  /** Its size, against the usual one. */
  scale?: number;
}

function effectOf(event: GameEvent, { game, players }: View): Effect | undefined {
  const { state } = game;
  const { pellet } = paletteOf(placeOf(game));
  const burst = {
    at: "at" in event ? event.at : players.find((_, seat) => state.players[seat].lit) ?? players[0],
    ticks: seconds(1.1),
    sparks: 12,
    reach: 1.8,
    ring: 4,
  };
  switch (event.type) {
    case "pellet":
      return { at: event.at, colour: pellet, ticks: seconds(0.45), sparks: 3, reach: 0.6 };
    case "energizer":
      return { ...burst, colour: LANTERN_COLOUR, ring: 12, text: `${event.points}` };
    case "ghostEaten":
      return {
        ...burst,
        scale: 1 + CHAIN_GROWTH * clamp(state.ghostsEaten - 1, 0, 3),
        colour: crabColour(game, event.ghost),
        text: `${event.points}`,
      };
    case "sleeperEaten":
      return {
        ...burst,
        colour: GAIN_COLOUR,
        sparks: 6,
        reach: 1.2,
        ring: 2.5,
        text: `${event.points}`,
      };
    case "fruitEaten":
      return {
        ...burst,
        colour: event.points < 0 ? LOSS_COLOUR : GAIN_COLOUR,
        text: `${event.points || ""}`,
      };
    case "power":
      return { ...burst, colour: "#ff9422", ring: 7, text: "×2" };
    case "caught":
    case "relit":
      return { ...burst, colour: FIREFLIES[event.seat].colour, ring: 6 };
    case "snuffed":
      // The sparks are the dew that it drops.
      return event.points < 0
        ? { ...burst, colour: pellet, sparks: 20, reach: 3, ring: 7, text: `${event.points}` }
        : { ...burst, colour: FIREFLIES[event.seat].colour, ring: 6 };
    case "bounced":
      return { ...burst, colour: GAIN_COLOUR, ticks: seconds(0.5), sparks: 5, reach: 1, ring: 3 };
    case "bloomed":
      return { ...burst, colour: pellet, ticks: seconds(1.6), reach: 2.5, ring: 9 };
    case "regrown": {
      const { width, height } = game.board.maze;
      const at = { x: width * (event.half === "left" ? 0.25 : 0.75) - 0.5, y: (height - 1) / 2 };
      return { ...burst, at, colour: pellet, sparks: 24, reach: width / 5, ring: width * 0.6 };
    }
    case "extraLife":
    case "cleared":
      return { ...burst, colour: FIREFLIES[0].colour, sparks: 24, reach: 3.5 };
  }
}

/** Sparks, rings and points: all that is drawn from events and not from the state. */
export class Effects {
  #running: (Effect & { since: number })[] = [];

  clear(): void {
    this.#running = [];
  }

  /** An effect from after `time` is dropped, as when a replay goes back. */
  update(view: View, time: number): void {
    this.#running = this.#running.filter(({ since, ticks }) =>
      time >= since && time < since + ticks
    );
    for (const event of view.events) {
      const effect = effectOf(event, view);
      if (!effect) continue;
      // A line of sleepers is eaten in quick turn, and their points would pile up unread.
      for (const older of effect.text ? this.#running : []) {
        if (squaredDistance(older.at, effect.at) < CROWDED_TILES ** 2) older.text = "";
      }
      this.#running.push({ ...effect, since: time });
    }
  }

  draw({ ground, air }: WorldSprites, time: number, pixelsPerTile: number, isCalm: boolean): void {
    const textSize = Math.max(0.85, LEAST_TEXT_PIXELS / pixelsPerTile);
    for (
      const { at, colour, since, ticks, sparks, reach, ring, text, scale = 1 } of this.#running
    ) {
      const share = (time - since) / ticks;
      if (!isCalm) drawSparks(air, at, colour, sparks * scale, reach * scale, share);
      if (!isCalm && ring && share < 0.5) {
        const left = 1 - 2 * share;
        const size = ring * scale * (1 - left * left);
        ground.add(at.x, OVER_WALLS, at.y, {
          glyph: glyph("ring"),
          colour,
          size,
          opacity: left,
          isLight: true,
        });
      }
      if (text) drawText(air, at, text, textSize * scale, share);
    }
  }
}

/** A burst of sparks, `share` of the way through its life. */
export function drawSparks(
  air: SpriteBatch,
  { x, y }: Point,
  colour: string,
  count: number,
  reach: number,
  share: number,
): void {
  const flown = 1 - (1 - share) ** 3;
  for (let spark = 0; spark < count; spark++) {
    const chance = noise(spark + x * 7 + y * 31);
    const angle = (spark + chance) / count * TURN;
    const distance = reach * flown * (0.45 + 0.55 * chance);
    const height = 0.4 + reach * 0.5 * flown * noise(spark + chance);
    air.add(x + Math.cos(angle) * distance, height, y + Math.sin(angle) * distance, {
      glyph: glyph("spark"),
      colour,
      size: (0.25 + 0.2 * reach) * (1 - share) * Math.min(1, 0.3 + share * 8),
      angle: angle + share * 2,
      isLight: true,
    });
  }
}

function drawText(
  air: SpriteBatch,
  { x, y }: Point,
  text: string,
  fullSize: number,
  share: number,
): void {
  const size = fullSize * pop(share * 6);
  const colour = text.startsWith("-") ? LOSS_COLOUR : GAIN_COLOUR;
  const opacity = 1 - ease(share, 0.75, 1);
  [...text].forEach((character, index) => {
    const [dx, dy, dz] = air.right.clone().multiplyScalar(
      (index - (text.length - 1) / 2) * size * 0.6,
    )
      .addScaledVector(air.up, 0.8 + share * 0.8);
    air.add(x + dx, 0.5 + dy, y + dz, { glyph: characterGlyph(character), colour, size, opacity });
  });
}
