import assert from "node:assert/strict";
import { launchServer } from "../../../backend/dev/testing/server.ts";
import { until } from "../../../shared/dev/testing/until.ts";
import { JOURNEY } from "../../../shared/journey/gardens.ts";
import { browserTests, SHORT_GARDENS, skipDrawing } from "../testing/browser.ts";
import { plugInGamepad } from "../testing/gamepads.ts";

const test = browserTests("browser, the Journey");

const stop = ({ page }, name) => page.getByRole("radio", { name });

/** Moves the focus one way until it is on the control. */
const reach = (game, pad, way, name) =>
  until(`the focus on ${name}`, async () => {
    if (name.test(await game.focused())) return true;
    await pad.tap(way);
  }, 60_000);

async function clear(game, pad, { title }) {
  const results = game.page.getByRole("heading", { name: `${title} cleared!` });
  await game.playUntil(`${title} to be cleared`, async () => {
    if (await game.status() === "playing") await pad.tap("right");
    return results.isVisible();
  });
  await game.page.locator(".garden-results .star.lit").nth(2).waitFor();
}

test(
  "a gamepad goes from the map to the ending, through reloads and a restart of the server",
  async ({ open, server }) => {
    const game = await open("?rules=pursuit", { prepare: skipDrawing });
    const chosenAtFirst = await game.page.textContent(".chosen");
    let pad = await plugInGamepad(game);
    const reload = async (address) => {
      await (address ? game.page.goto(address) : game.page.reload());
      await game.page.locator("body[data-status]").waitFor({ state: "attached" });
      pad = await plugInGamepad(game);
    };
    await reach(game, pad, "down", /^(Journey|Daily)$/);
    await reach(game, pad, "left", /^Journey$/);
    await pad.tap("a");
    assert(await stop(game, "Garden 2").isDisabled());
    await pad.tap("a");
    await game.playUntilStatus("playing");
    await reload();
    await clear(game, pad, JOURNEY[0]);
    await reload();
    await clear(game, pad, JOURNEY[0]);

    // A page left open could reach the new server first, and give its notice before the reload.
    const address = game.page.url();
    await game.page.goto("about:blank");
    await server.stop();
    await using _ = await launchServer(["--port", new URL(server.url).port], SHORT_GARDENS);
    await reload(address);
    // This server has another data folder, so the stars can only have come from the browser.
    await game.sees("no longer on the server");
    await pad.tap("a");
    await stop(game, "Garden 1, First Light, 3 stars").waitFor();
    await reach(game, pad, "up", /^Garden 1/);
    await pad.tap("right");
    await game.sees("Play garden 2");
    for (const garden of JOURNEY.slice(1)) {
      await pad.tap("a");
      await clear(game, pad, garden);
    }
    await pad.tap("a");
    await game.sees("36 of 36 stars. Not one is left asleep!");
    await pad.tap("a");
    await stop(game, "Garden 12, The Great Moth, 3 stars").waitFor();
    await pad.tap("start");
    await until("the address to forget the garden", () => !game.page.url().includes("journey"));
    assert.equal(await game.page.textContent(".chosen"), chosenAtFirst);
  },
  [],
  SHORT_GARDENS,
);

test("a link starts its garden, even a locked one, or says that there is none", async ({ open }) => {
  const game = await open("?journey=10", { prepare: skipDrawing });
  await game.press("Enter");
  await game.playUntil(
    "its name",
    () => game.page.getByText(`10 · ${JOURNEY[9].title}`).isVisible(),
  );
  await (await open("?journey=13", { prepare: skipDrawing })).sees('gardens 1 to 12, not "13"');
});
