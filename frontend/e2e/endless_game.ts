// A match that ends only when the test says so, however slow the machine.
import { ENDLESS_MAZE } from "../../backend/testing/client.ts";

export async function startEndless(game) {
  await game.drop("endless.maze", ENDLESS_MAZE);
  await game.playUntil("the first pellet", async () => await game.hud("score") > 0);
}

export async function finishEndless(game) {
  await game.playUntil("the win", async () => {
    if (await game.status() === "playing") await game.press("ArrowRight");
    return await game.status() === "won";
  });
}
