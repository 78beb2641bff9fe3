import assert from "node:assert/strict";
import { ptyDevice } from "../../../backend/dev/testing/controller/pty.ts";
import { launchServer } from "../../../backend/dev/testing/server.ts";
import { readReplay } from "../../../shared/replay/replay.ts";
import { browserTests } from "../testing/browser.ts";
import { plugInGamepad } from "../testing/gamepads.ts";

const test = browserTests("browser, together", "socat");

/** Each player rests at a wall, and has a pellet of their own to go down to. There are no crabs. */
const FORK = "name: Fork\n#####\n#_P_#\n#.#.#\n#####\n";

test("two join, play, reload, are watched, and earn a score with its replay", async ({ open }) => {
  const game = await open("?rules=pursuit");
  await game.click("With friends");
  for (const key of ["d", "Numpad4", "a"]) await game.press(key);
  await game.page.locator(".seats").waitFor();
  const seats = await game.page.locator(".seats small").allTextContents();
  assert.deepEqual(seats, ["W A S D", "Number pad", "Free", "Free"]);
  await game.press("Escape");
  await game.page.getByText("2 players together").waitFor();
  assert.equal(await game.focused(), "With friends");

  const parts = (page) => Promise.all(["score-1", "score-2", "score"].map(page.hud));
  await game.drop("fork.maze", FORK);
  await game.playUntilStatus("playing");
  await game.press("ArrowDown");
  await game.playUntil("10 points", async () => {
    if (await game.status() === "playing") await game.press("Numpad2");
    return await game.hud("score") === 10;
  });
  await game.press("c");
  await game.page.reload();
  await game.untilStatus("paused");
  assert.deepEqual(await parts(game), [0, 10, 10]);

  await game.click("Watch link");
  const watcher = await open(await game.page.getByLabel("Link", { exact: true }).inputValue());
  await watcher.untilStatus("paused");
  await game.click("Back");
  // Behind the chase camera, the way down is on player 1's own left. A second press would turn again.
  await game.playUntilStatus("playing");
  await game.press("a");
  await game.playUntil("20 points", async () => await game.hud("score") === 20);
  await watcher.untilStatus("won");
  assert.deepEqual(await parts(watcher), [10, 10, 20]);
  await watcher.page.close();

  await game.page.getByText("Saved as number 1").waitFor();
  await game.click("Watch replay");
  const download = game.page.waitForEvent("download");
  await game.click("Download");
  const { replay } = readReplay(Deno.readTextFileSync(await (await download).path()));
  assert.deepEqual([replay.setup.players, replay.result.score], [2, 20]);

  await game.click("Close the replay");
  await game.click("Quit");
  await game.click("High scores");
  await game.page.locator(".standings li").waitFor();
  await game.page.getByRole("radio", { name: "1", exact: true }).check();
  await game.page.getByText("No scores yet").waitFor();
});

test("?players=2 seats the arrows and WASD, and a wrong number says so", async ({ open }) => {
  const game = await open("?players=2&rules=pursuit");
  await game.drop("fork.maze", FORK);
  await game.playUntil("player 2's pellet", async () => {
    if (await game.status() === "playing") await game.press("s");
    return await game.status() !== "menu" && await game.hud("score") === 10;
  });
  assert.deepEqual([await game.hud("score-1"), await game.hud("score-2")], [0, 10]);
  await game.page.close();

  const crowd = await open("?players=5");
  await crowd.page.getByText('A game has 1 to 4 players, not "5".').waitFor();
});

test("two gamepads and the controller each take a seat, and one that is unplugged pauses", async ({ open }) => {
  await using device = await ptyDevice().plugIn();
  Deno.writeTextFileSync(`${device.folder}/fork.maze`, FORK);
  await using server = await launchServer(["--serial", device.path, "--mazes", device.folder]);
  const game = await open(`${server.url}/?rules=pursuit&maze=fork`);
  await device.untilOpened();
  const [first, second] = [await plugInGamepad(game), await plugInGamepad(game)];
  await first.tap("down", "down", "down", "down", "a", "up");
  await second.tap("up");
  device.send("0x57\n0x00\n");
  await game.page.locator(".seats li:nth-child(3)", { hasText: "Controller" }).waitFor();
  await first.tap("a");
  await game.playUntil("the controller's pellet", async () => {
    if (await game.status() === "playing") device.send("0x53\n0x00\n");
    return await game.status() !== "menu" && await game.hud("score-3") === 10;
  });

  await second.unplug();
  await game.untilStatus("paused");
  await game.playUntil("the arrows to take the free seat", async () => {
    if (await game.status() === "playing") await game.press("ArrowDown");
    return await game.hud("score-2") === 10;
  });
  await game.page.close();
});
