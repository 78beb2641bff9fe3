import { launchServer, tempFolder } from "../../../backend/dev/testing/server.ts";
import { Scores } from "../../../backend/scores/scores.ts";
import { autoplay } from "../../../shared/dev/testing/autoplay.ts";
import { gardenMaze } from "../../../shared/dev/testing/journey.ts";
import { percentile, report } from "../../../shared/dev/testing/measure.ts";
import { until } from "../../../shared/dev/testing/until.ts";
import { createGame } from "../../../shared/game/round.ts";
import { JOURNEY } from "../../../shared/journey/gardens.ts";
import { createReplay } from "../../../shared/replay/replay.ts";
import { garden } from "../../../shared/rules/garden.ts";
import { RULE_SETS } from "../../../shared/rules/index.ts";
import { CAMERAS } from "../../scene/settings.ts";
import { launchBrowser } from "../testing/browser.ts";
import {
  countWebGlCalls,
  MOST_CALLS,
  openCounted,
  sample,
  samplePlay,
  WINDOW,
} from "../testing/drawing.ts";

const SAMPLE_MS = 3000;
const ROUNDS = 5;
const GARDENS = { "sleepers and a rival": 9, "all three ideas and a rival": 12 };

/** Gives a function that measures how often a canvas can be cleared. In between, it rests. */
async function openBareCanvas(browser) {
  const page = await browser.newPage({ viewport: WINDOW });
  await page.evaluate(countWebGlCalls);
  await page.evaluate((size) => {
    const canvas = Object.assign(document.createElement("canvas"), size);
    document.body.style.margin = "0";
    document.body.append(canvas);
    const gl = canvas.getContext("webgl2", { antialias: false, alpha: false });
    globalThis.draw = (ms) => {
      gl.clearColor(0, 0, ms % 1000 / 1000, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      globalThis.nextFrame = requestAnimationFrame(draw);
    };
  }, WINDOW);
  return async () => {
    await page.evaluate(() => draw(0));
    await sample(page, 500);
    const { perSecond } = await sample(page, SAMPLE_MS / 2);
    await page.evaluate(() => cancelAnimationFrame(nextFrame));
    return perSecond;
  };
}

/** Canvas and game take turns, so that a machine whose speed drifts skews their ratio least. */
async function playRounds(query) {
  await using game = await openCounted(browser, `${server.url}/?quality=low&${query}`);
  if (query.includes("journey")) await game.page.getByRole("dialog").waitFor();
  await game.press("Enter");
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const figures = await samplePlay(game, SAMPLE_MS);
    const pixels = await game.page.$eval("#stage canvas", ({ width, height }) => width * height);
    if (pixels < WINDOW.width * WINDOW.height) throw new Error("It was not at full resolution.");
    await game.playUntil("play", async () => {
      if (await game.status() === "over") await game.press("Enter");
      return await game.status() === "playing";
    });
    await game.pause();
    // A game that still drew would slow the bare canvas, and so flatter itself.
    await until("the game to rest", async () => (await sample(game.page, 400)).frames === 0);
    rounds.push({ ...figures, bare: await bareFrameRate() });
  }
  return rounds;
}

/** Saves a clear of each garden that is measured, for a rival to fly. */
async function keepRivals(folder) {
  const scores = new Scores(folder, console.error);
  for (const journey of Object.values(GARDENS)) {
    const maze = gardenMaze(JOURNEY[journey - 1]);
    const setup = { rules: garden, maze, seed: 1, lives: 3, players: 1, journey };
    const game = createGame(setup);
    if (!(await scores.record(createReplay(setup, autoplay(game), game.state))).isFastest) {
      throw new Error(`Garden ${journey} has no rival.`);
    }
  }
  await scores.close();
}

using data = tempFolder();
await keepRivals(data.path);
await using server = await launchServer(["--data", data.path]);
await using browser = await launchBrowser();
const bareFrameRate = await openBareCanvas(browser);
// Each of the first four rule sets begins in another place.
const games = [
  ...RULE_SETS.slice(0, 4).map(({ place, name }) => [place, `rules=${name}&maze=classic`]),
  ...Object.entries(GARDENS).map(([name, number]) => [name, `journey=${number}`]),
];
const solo = games.flatMap(([name, query]) =>
  CAMERAS.map((camera) => [`low, ${name}, ${camera}`, `${query}&camera=${camera}`])
);
for (const [name, query] of [...solo, ["low, four views", "camera=chase&players=4"]]) {
  const budget = (budget) => query.includes("players") ? undefined : budget;
  const rounds = await playRounds(query);
  const median = (figure) => percentile(rounds.map(figure), 0.5);
  const share = ({ perSecond, bare }) => perSecond / bare;
  report("bare canvas, only cleared", median(({ bare }) => bare), "fps");
  report(`${name}: frame rate`, median(({ perSecond }) => perSecond), "fps");
  report(`${name}: share of the bare canvas's rate`, median(share), "", budget({ atLeast: 0.5 }));
  report(`${name}: the same in its worst round`, Math.min(...rounds.map(share)), "");
  const mostCalls = Math.max(...rounds.map((round) => round.mostCalls));
  report(`${name}: draw calls`, mostCalls, "", budget({ atMost: MOST_CALLS }));
}
