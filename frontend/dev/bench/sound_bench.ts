import { report } from "../../../shared/dev/testing/measure.ts";
import { PLACES } from "../../../shared/game/game.ts";
import { openStudio } from "../testing/studio.ts";

const TAKE = { seconds: 30, fps: 10 };

await using studio = await openStudio();
for (const place of PLACES) {
  const { renderMs, scriptMs } = await studio.record("autopilot", { ...TAKE, place, players: 4 });
  const speed = TAKE.seconds * 1000 / renderMs;
  report(`Sound, ${place}, four players: rendering against real time`, speed, "times");
  report(`Sound, ${place}, four players: script for each second`, scriptMs / TAKE.seconds, "ms");
}
