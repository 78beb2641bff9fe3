import { QUALITIES, type Quality } from "./settings.ts";

/** Frames are judged by their median, over at least this long and this many. */
const WINDOW_MS = 400;
const WINDOW_FRAMES = 5;
const SMOOTH_MS = 18;
const SLOW_MS = 22;
/** Once a level has held this long, only a lasting slowdown lowers it. */
const TRIAL_WINDOWS = 4;
const LASTING_WINDOWS = 6;

/** How many pixels each level may draw on a dense screen. */
const PIXEL_BUDGETS: Record<Quality, number> = { low: 1e6, medium: 3e6, high: 4e6 };

/** Never fewer pixels than the page has CSS pixels, and never more than the screen has. */
export function pixelRatioFor(quality: Quality, cssPixels: number, screenRatio: number): number {
  return Math.min(screenRatio, Math.max(1, Math.sqrt(PIXEL_BUDGETS[quality] / cssPixels)));
}

/** Starts at `medium` and may try `high` once. After that it only goes down, so it cannot flap. */
export class QualityPicker {
  #quality: Quality = "medium";
  #mayRise = true;
  #frames: number[] = [];
  #windows = 0;
  #slowWindows = 0;

  get quality(): Quality {
    return this.#quality;
  }

  addFrame(frameMs: number): void {
    const frames = this.#frames;
    frames.push(frameMs);
    if (frames.length < WINDOW_FRAMES || frames.reduce((a, b) => a + b) < WINDOW_MS) return;
    this.#frames = [];
    this.#judge(frames.sort((a, b) => a - b)[frames.length >> 1]);
  }

  #judge(medianMs: number): void {
    const isOnTrial = ++this.#windows <= TRIAL_WINDOWS;
    this.#slowWindows = medianMs > SLOW_MS ? this.#slowWindows + 1 : 0;
    // Two windows even on trial, since the first may fall on the page's own start-up.
    if (this.#slowWindows >= (isOnTrial ? 2 : LASTING_WINDOWS)) this.#move(-1);
    else if (this.#mayRise && isOnTrial && medianMs < SMOOTH_MS) this.#move(1);
  }

  #move(levels: number): void {
    this.#quality = QUALITIES[QUALITIES.indexOf(this.#quality) + levels] ?? this.#quality;
    this.#mayRise = false;
    this.#windows = this.#slowWindows = 0;
  }
}
