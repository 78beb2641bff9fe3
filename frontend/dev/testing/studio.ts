import { Buffer } from "node:buffer";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { RULE_SETS } from "../../../shared/rules/index.ts";
import { SAMPLE_RATE } from "../../audio/synth.ts";
import { launchBrowser } from "./browser.ts";

/** A browser that records the scenes of `studio_page.ts`. It needs no server and draws nothing. */
export async function openStudio() {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(import.meta.dirname, "studio_page.ts")],
    bundle: true,
    write: false,
  });
  await esbuild.stop();
  const mazes = Object.fromEntries(RULE_SETS.map(({ defaultMaze }) => [
    defaultMaze,
    Deno.readTextFileSync(new URL(`../../../mazes/${defaultMaze}`, import.meta.url)),
  ]));
  const browser = await launchBrowser(["--disable-3d-apis"]);
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => {
    // The render would wait for ever at the frame that threw.
    errors.push(error);
    page.close();
  });
  await page.evaluate((mazes) => globalThis.mazes = mazes, mazes);
  await page.addScriptTag({ content: outputFiles[0].text });
  return {
    async record(scene, { fps = 10, sampleRate = SAMPLE_RATE, ...rest }) {
      const options = { fps, sampleRate, ...rest };
      const take = await page.evaluate((call) => record(...call), [scene, options])
        .catch((error) => Promise.reject(errors[0] ?? error));
      const sides = take.sides
        .map((text) => new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer));
      return { ...take, sides, sampleRate };
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

export function peakOf({ sides }) {
  const peaks = sides.map((side) => side.reduce((peak, one) => Math.max(peak, Math.abs(one)), 0));
  return Math.max(...peaks);
}

/** The mean power between two times in seconds, in decibels below full scale. */
export function loudnessOf({ sides, sampleRate }, from = 0, until = Infinity) {
  const parts = sides.map((side) => side.subarray(from * sampleRate, until * sampleRate));
  const powers = parts.map((part) => part.reduce((sum, one) => sum + one * one, 0) / part.length);
  return 10 * Math.log10((powers[0] + powers[1]) / 2);
}

/** What is in one take and not in another. */
export function difference(take, other) {
  const sides = take.sides.map((side, n) => side.map((one, index) => one - other.sides[n][index]));
  return { ...take, sides };
}
