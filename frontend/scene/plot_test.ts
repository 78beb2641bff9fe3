import assert from "node:assert/strict";
import { classic } from "../../shared/rules/classic.ts";
import { gameOn } from "../dev/testing/views.ts";
import { layoutOf } from "./maze/layout.ts";
import { PLACE_NAMED } from "./places/index.ts";
import { Plot } from "./plot.ts";
import { Lighting } from "./shading.ts";

Deno.test("the next place is the same, however much of it was prepared", () => {
  const { maze: grid } = gameOn("pocket.maze", classic).board;
  const [layout, lighting] = [layoutOf(grid, true), new Lighting()];
  const site = { grid, wraps: true, ideas: grid.garden, isDraft: false, isRich: false };
  const streamAfter = (frames) => {
    const pond = new Plot({ ...site, place: PLACE_NAMED.pond }, layout, lighting);
    for (let frame = 0; frame < frames; frame++) pond.prepare(PLACE_NAMED.stream, lighting);
    const plot = new Plot({ ...site, place: PLACE_NAMED.stream }, layout, lighting, pond);
    return [plot.surroundings.mesh, ...plot.garden.group.children]
      .map(({ geometry }) => geometry.attributes.position.array);
  };
  const unprepared = streamAfter(0);
  for (const frames of [1, 3, 200]) assert.deepEqual(streamAfter(frames), unprepared);
});
