import { launchServer } from "../../../backend/dev/testing/server.ts";
import { report } from "../../../shared/dev/testing/measure.ts";
import { until } from "../../../shared/dev/testing/until.ts";
import { seconds } from "../../../shared/game/units.ts";
import { generateMaze } from "../../../shared/maze/generate.ts";
import { printMaze } from "../../../shared/maze/print.ts";
import { RULE_SETS } from "../../../shared/rules/index.ts";
import { CAMERAS } from "../../scene/settings.ts";
import { launchBrowser } from "../testing/browser.ts";
import { MOST_CALLS, openCounted, sample, samplePlay } from "../testing/drawing.ts";
import { stage } from "../testing/scenes.ts";

/** Enough for a camera's flight, however slowly they are drawn. */
const FLIGHT_FRAMES = 12;
const GAMES = 50;

const open = (query, viewport) => openCounted(browser, `${server.url}/?${query}`, viewport);

/** The fruit's place has every crab in view. */
const besideThePen = (maze) => ({ ...maze, start: maze.fruit, fruit: maze.start });

/** Crabs out of view are not drawn, so the count includes the start, when they stand together. */
async function benchDrawCalls(name, query, maze) {
  for (const camera of CAMERAS) {
    await using game = await open(`${query}&camera=${camera}`);
    if (maze) {
      // Beside the pen, three lives are gone before a slow machine has drawn enough.
      await game.chooseLives(99);
      await game.drop("large.maze", printMaze(maze));
    } else await game.press("Enter");
    await game.playUntilStatus("ready");
    await game.page.evaluate(() => counts.mostCalls = 0);
    await game.playUntilStatus("playing");
    // The chase camera's aids appear only once it has flown in.
    const { frames } = await game.page.evaluate(() => counts);
    await game.playUntil(
      "the flight",
      () => game.page.evaluate((last) => counts.frames > last, frames + FLIGHT_FRAMES),
    );
    const atStart = await game.page.evaluate(() => counts.mostCalls);
    const { mostCalls } = await samplePlay(game, 1200);
    report(`${name}, ${camera}: draw calls`, Math.max(atStart, mostCalls), "", {
      atMost: MOST_CALLS,
    });
  }
}

/** Runs in the page: plays a replay's last ticks, and gives the time between its frames. */
async function frameGaps(ticks) {
  const position = document.querySelector(".replay input");
  const frame = () => new Promise(requestAnimationFrame).then(() => performance.now());
  position.value -= ticks;
  position.dispatchEvent(new Event("input"));
  // The seek itself goes back to the place before.
  for (let settling = 0; settling < 5; settling++) await frame();
  const times = [await frame()];
  while (position.value !== position.max) times.push(await frame());
  return times.slice(1).map((time, index) => time - times[index]);
}

async function benchChangeOfPlace() {
  await using game = await open("quality=low");
  const longest = [];
  for (const level of [2, 3, 4, 5]) {
    await stage(game, RULE_SETS[0], (state) => state.level === level && state.status === "playing");
    longest.push(Math.max(...await game.page.evaluate(frameGaps, seconds(5))));
  }
  report("low: longest frame over four changes of place", Math.max(...longest), "ms", {
    atMost: 100,
  });
}

async function benchTransferAndRest() {
  await using game = await open("quality=high", { width: 640, height: 360 });
  await game.press("Enter");
  await game.playUntilStatus("playing");
  const bytes = await game.page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)
  );
  report("transferred before the first game, at high", bytes / 1000, "KB", { atMost: 250 });

  const devTools = await game.page.context().newCDPSession(game.page);
  await devTools.send("Performance.enable");
  const busySeconds = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) =>
      name === "TaskDuration"
    ).value;
  const reportRest = async (name) => {
    await game.untilStatus("paused");
    await until("the camera to rest", async () => (await sample(game.page, 1000)).frames === 0);
    const before = await busySeconds();
    const { frames } = await sample(game.page, 1500);
    report(`${name}: frames drawn`, frames, "", { atMost: 0 });
    report(`${name}: main thread busy`, (await busySeconds() - before) / 1.5 * 100, "%", {
      atMost: 2,
    });
  };
  await game.pause();
  await reportRest("paused");
  await game.playUntilStatus("playing");
  // Headless Chromium never hides a page, so it is only told so. A browser would throttle it too.
  await game.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await reportRest("hidden");
}

async function benchLeaks() {
  await using game = await open("quality=medium", { width: 480, height: 360 });
  await game.press("i");
  const held = async () => {
    // The overlay refreshes four times a second.
    await game.page.waitForTimeout(600);
    const stat = async (name) => Number(await game.page.textContent(`[data-stat="${name}"]`));
    return { geometries: await stat("geometries"), textures: await stat("textures") };
  };
  let first;
  for (let seed = 1; seed <= GAMES; seed++) {
    await game.drop(
      `${seed}.maze`,
      printMaze(generateMaze({ width: 25 + seed % 9, height: 27, seed })),
    );
    await game.playUntilStatus("ready");
    await game.press("c");
    await until("a frame", async () => (await sample(game.page, 40)).frames > 0);
    first ??= await held();
    if (seed === GAMES) break;
    await game.pause();
    for (const name of ["Quit", "Leave the game"]) {
      await game.page.getByRole("button", { name }).dispatchEvent("click");
    }
    await game.untilStatus("menu");
  }
  for (const [name, count] of Object.entries(await held())) {
    report(`${name} after ${GAMES} games`, count, "", { atMost: first[name] });
  }
}

await using server = await launchServer();
await using browser = await launchBrowser();
await benchDrawCalls("medium", "quality=medium");
await benchDrawCalls(
  "medium, 100×100, six ghosts",
  "quality=medium&rules=fruit-rush",
  besideThePen(generateMaze({ width: 100, height: 100, seed: 1 })),
);
await benchChangeOfPlace();
await benchTransferAndRest();
await benchLeaks();
