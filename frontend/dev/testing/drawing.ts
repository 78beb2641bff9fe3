// Counts what a page draws.
import { until } from "../../../shared/dev/testing/until.ts";
import { openGame } from "./browser.ts";

export const WINDOW = { width: 1280, height: 720 };
export const MOST_CALLS = 30;
const TURNS = ["ArrowUp", "ArrowLeft", "ArrowUp", "ArrowRight"];

/** Runs in the page. Counts at the WebGL calls themselves, and takes nobody's word for it. */
export function countWebGlCalls() {
  const counts = globalThis.counts = {
    frames: 0,
    calls: 0,
    mostCalls: 0,
    playFrames: 0,
    playMs: 0,
  };
  let lastPlayFrameAt = null;
  let lastFrameTime;
  const after = (name, count) => {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      original.apply(this, values);
      count();
    };
  };
  after("clear", () => {
    // Post-processing clears many times in one frame.
    if (lastFrameTime === document.timeline.currentTime) return;
    lastFrameTime = document.timeline.currentTime;
    const now = document.body.dataset.status === "playing" ? performance.now() : null;
    if (now && lastPlayFrameAt) {
      counts.playFrames++;
      counts.playMs += now - lastPlayFrameAt;
    }
    lastPlayFrameAt = now;
    counts.frames++;
    counts.calls = 0;
  });
  for (
    const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]
  ) {
    after(name, () => counts.mostCalls = Math.max(counts.mostCalls, ++counts.calls));
  }
}

export function sample(page, ms) {
  return page.evaluate(async (ms) => {
    Object.assign(counts, { frames: 0 });
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, ms));
    return { ...counts, perSecond: counts.frames * 1000 / (performance.now() - start) };
  }, ms);
}

export async function openCounted(browser, url, viewport = WINDOW) {
  const prepare = (page) => page.addInitScript(countWebGlCalls);
  const game = await openGame(browser, url, { viewport, prepare });
  return {
    ...game,
    async [Symbol.asyncDispose]() {
      await game.page.context().close();
      if (game.errors.length > 0) throw new Error(game.errors.join("\n"));
    },
  };
}

/** Steers about until `ms` of play have been drawn. Pauses and deaths are not counted. */
export async function samplePlay(game, ms) {
  const { page } = game;
  await game.playUntilStatus("playing");
  await page.evaluate(() => Object.assign(counts, { mostCalls: 0, playFrames: 0, playMs: 0 }));
  let turn = 0;
  const { mostCalls, playFrames, playMs } = await until("enough play", async () => {
    await game.press(TURNS[turn++ % TURNS.length]);
    await page.waitForTimeout(400);
    // One question a turn, since asking takes the game's own processor.
    const now = await page.evaluate(() => ({ ...counts, status: document.body.dataset.status }));
    if (now.playMs >= ms) return now;
    if (now.status === "over") await game.press("Enter");
    if (now.status === "paused") await game.playUntilStatus("playing");
  }, 60_000);
  return { mostCalls, perSecond: playFrames * 1000 / playMs };
}
