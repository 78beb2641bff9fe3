import type { PlaceName } from "../../shared/game/game.ts";

/** A place's colours, in CSS hex. No wall is as bright as Wick, or has his teal or amber. */
export interface Palette {
  /** For the page's controls. */
  accent: string;
  /** Of the walls. */
  top: string;
  edge: string;
  side: string;
  /** All things fade into it, far from the maze. */
  floor: string;
  pellet: string;
  /** Behind the place's part of the Journey's map. */
  haze: string;
}

const PALETTES: Record<PlaceName, Palette> = {
  pond: {
    accent: "#f5a3c7",
    top: "#14604f",
    edge: "#c9a0b4",
    side: "#7d5878",
    floor: "#092a30",
    pellet: "#d4fff4",
    haze: "#082226",
  },
  stream: {
    accent: "#8fc8ff",
    top: "#54738f",
    edge: "#6c84a8",
    side: "#3c4a70",
    floor: "#0e2446",
    pellet: "#e4f4ff",
    haze: "#0a1630",
  },
  orchard: {
    accent: "#cfe070",
    top: "#4f7324",
    edge: "#33561c",
    side: "#9a4630",
    floor: "#301c16",
    pellet: "#fff4d6",
    haze: "#2a1418",
  },
  wood: {
    accent: "#c9a6ff",
    top: "#524088",
    edge: "#6a4a8e",
    side: "#6b4a58",
    floor: "#15102b",
    pellet: "#dff6ff",
    haze: "#0e081c",
  },
};

export function paletteOf(place: PlaceName): Palette {
  return PALETTES[place];
}
