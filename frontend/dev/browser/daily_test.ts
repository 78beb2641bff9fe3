import assert from "node:assert/strict";
import { fakeClock } from "../../../backend/dev/testing/fake_clock.ts";
import { testsNeeding } from "../../../backend/dev/testing/programs.ts";
import { tempFolder } from "../../../backend/dev/testing/server.ts";
import { bundlePage } from "../../../backend/http/bundle.ts";
import { preparePage } from "../../../backend/http/page.ts";
import { systemClock } from "../../../backend/matches/ticker.ts";
import { SHIPPED_MAZES } from "../../../backend/mazes/files.ts";
import { Scores } from "../../../backend/scores/scores.ts";
import { startServer } from "../../../backend/server.ts";
import { autoplay } from "../../../shared/dev/testing/autoplay.ts";
import { createGame } from "../../../shared/game/round.ts";
import { createPilot } from "../../../shared/game/skills.ts";
import { HEARTBEAT_MS } from "../../../shared/protocol/messages.ts";
import { createReplay } from "../../../shared/replay/replay.ts";
import { dailySetup } from "../../../shared/rules/daily_setup.ts";
import { launchBrowser, openGame, skipDrawing } from "../testing/browser.ts";
import { inspect } from "../testing/inspection.ts";

const test = testsNeeding("browser, the Daily", "chromium");

const [YESTERDAY, TODAY] = ["2027-02-27", "2027-02-28"];
const WINDOWS = [[360, 640], [750, 340], [1280, 720]];

function played(date) {
  const setup = dailySetup(date);
  const game = createGame(setup);
  return createReplay(setup, autoplay(game, undefined, createPilot("fair", 1)), game.state);
}

/** The real server, with a score on each of two days, and a clock that the test can hurry. */
async function serve() {
  const [clock, folder] = [fakeClock(), tempFolder()];
  const scores = new Scores(folder.path, assert.fail);
  await scores.record(played(YESTERDAY), "Bo");
  await scores.record(played(TODAY), "Ada");
  const page = await preparePage(await bundlePage());
  const options = { host: "127.0.0.1", port: 0, page, mazeFolders: [SHIPPED_MAZES], scores };
  const { url, close } = await startServer({ ...options, clock: { ...clock, today: () => TODAY } });
  let [lastMs, speed] = [systemClock.nowMs(), 1];
  const timer = setInterval(() => {
    const nowMs = systemClock.nowMs();
    clock.advance(Math.min(nowMs - lastMs, 100) * speed);
    lastMs = nowMs;
  }, 8);
  return {
    url,
    hurry: (times) => speed = times,
    [Symbol.dispose]() {
      clearInterval(timer);
      close();
      scores.close();
      folder[Symbol.dispose]();
    },
  };
}

/** A hurried server needs its heartbeats sooner. It holds from the page's next load. */
function hurryHeartbeats(page, times) {
  return page.addInitScript(([heartbeatMs, times]) => {
    const every = setInterval;
    globalThis.setInterval = (call, ms) => every(call, ms === heartbeatMs ? ms / times : ms);
  }, [HEARTBEAT_MS, times]);
}

async function assertFitsEveryWindow({ page }, screen) {
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await inspect(page), [], `${screen} at ${width}×${height}`);
  }
}

test("a Daily is raced against its rival, through a reload, to a place in the day's table", async () => {
  using server = await serve();
  await using browser = await launchBrowser();
  const options = { prepare: skipDrawing, reducedMotion: "reduce" };
  const game = await openGame(browser, `${server.url}?daily&quality=low`, options);
  const { page } = game;
  const hud = (name) => page.textContent(`[data-hud="${name}"]`);
  await page.evaluate((date) => {
    localStorage.setItem("wicklight.daily.", JSON.stringify({ version: 1, dates: [date] }));
  }, YESTERDAY);

  await game.press("Enter");
  await game.playUntil("the rival's lead", async () => /behind/.test(await hud("rival")));
  await game.pause();
  await page.reload();
  await game.untilStatus("paused");
  await game.sees(/behind/);
  const before = [await hud("rival"), await hud("time")];
  await hurryHeartbeats(page, 8);
  await page.reload();
  await game.sees(/behind/);
  assert.deepEqual([await hud("rival"), await hud("time")], before);
  await assertFitsEveryWindow(game, "the HUD");

  await game.click("Resume");
  server.hurry(8);
  await game.playUntil("the end", async () => ["won", "over"].includes(await game.status()));
  server.hurry(1);
  await game.sees("Number 2 of the day!");
  assert.match(
    await page.getByLabel("Your result, to copy").inputValue(),
    /^Wicklight Daily 2027-02-28: [\d,]+ points, number 2, 2 days in a row$/,
  );
  await assertFitsEveryWindow(game, "the results");
  await game.click("Copy");
  await game.sees("Copied");

  await game.click("Play again");
  await game.playUntil("a new Daily", async () => /^(3:00|2:5\d)$/.test(await hud("time")));
  await game.quit();
  await game.click(/^Daily$/);
  await game.sees("Streak: 2 days");
  await game.sees("Ada");
  await assertFitsEveryWindow(game, "the Daily's screen");
  await game.click("The day before");
  await game.sees(/^Bo$/);
  await game.click("Watch number 1");
  await game.click("Close the replay");
  await game.sees(/^Bo$/);
  assert.deepEqual(game.errors, []);
});
