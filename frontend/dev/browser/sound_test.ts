import assert from "node:assert/strict";
import { testsNeeding } from "../../../backend/dev/testing/programs.ts";
import { PLACES } from "../../../shared/game/game.ts";
import { difference, loudnessOf, openStudio, peakOf } from "../testing/studio.ts";

const test = testsNeeding("sound", "chromium");
const MUSIC = { music: 100, effects: 0 };
const EFFECTS = { music: 0, effects: 100 };

test("a game in any place neither clips nor falls silent", async () => {
  await using studio = await openStudio();
  for (const [index, place] of PLACES.entries()) {
    const take = await studio.record("autopilot", { place, players: index + 1, seconds: 30 });
    assert(peakOf(take) < 1, `${place} peaks at ${peakOf(take)}`);
    assert(take.playedSeconds > 20, `${place} ended after ${take.playedSeconds} s`);
    for (let second = 0; second < take.playedSeconds; second++) {
      const loudness = loudnessOf(take, second, second + 1);
      assert(loudness > -40, `${place} is at ${loudness} dB in second ${second}`);
    }
  }
});

test("the loudest moment does not clip, and nor does a replay at 8×", async () => {
  await using studio = await openStudio();
  for (const place of PLACES) {
    const take = await studio.record("uproar", { place, seconds: 6, fps: 30 });
    assert(peakOf(take) < 1 && peakOf(take) > 0.5, `${place} peaks at ${peakOf(take)}`);
  }
  const fast = await studio.record("autopilot", { place: "pond", speed: 8, seconds: 15 });
  assert(peakOf(fast) < 1, `it peaks at ${peakOf(fast)}`);
});

test("every mood of every place sounds different, and about as loud", async () => {
  await using studio = await openStudio();
  const moods = [{}, { tiles: 6 }, { tiles: 2 }, { fright: "begun" }, { fright: "ending" }];
  const takes = [];
  for (const scene of PLACES.flatMap((place) => moods.map((mood) => ({ place, ...mood })))) {
    const take = await studio.record("posed", { ...scene, seconds: 4, volumes: MUSIC });
    const [name, loudness] = [JSON.stringify(scene), loudnessOf(take)];
    assert(loudness > -24 && loudness < -14, `${name} is at ${loudness} dB`);
    for (const other of takes) {
      const change = loudnessOf(difference(take, other.take)) - loudness;
      assert(change > -12, `${name} differs from ${other.name} by only ${change} dB`);
    }
    takes.push({ name, take });
  }
});

test("the music is the same at 10 frames a second as at 60", async () => {
  await using studio = await openStudio();
  const scene = { place: "orchard", tiles: 2, seconds: 5, volumes: MUSIC };
  const slow = await studio.record("posed", { ...scene, fps: 10 });
  const smooth = await studio.record("posed", { ...scene, fps: 60 });
  const change = loudnessOf(difference(slow, smooth));
  assert(change < -60, `they differ by ${change} dB`);
});

test("a pause is silent, and begins and ends without a click", async () => {
  await using studio = await openStudio();
  // This music has no noise in it, so all that is sharp in the wave would be a click.
  const take = await studio.record("posed", {
    place: "wood",
    tiles: 6,
    seconds: 3,
    pausedSecond: 1,
    sampleRate: 48_000,
  });
  assert(loudnessOf(take, 1.15, 2) < -80 && loudnessOf(take, 2.1) > -24);
  const slope = (samples) => samples.subarray(1).map((one, index) => (one - samples[index]) / 2);
  const sharpness = peakOf({ sides: take.sides.map((side) => slope(slope(slope(slope(side))))) });
  assert(sharpness < 0.001, `the sharpest corner is ${sharpness}`);
});

test("each volume at zero silences its own part, and leaves the other whole", async () => {
  await using studio = await openStudio();
  // Quiet enough to stay under the limiter, so that the two parts simply add up.
  const record = (music, effects) =>
    studio.record("autopilot", { place: "pond", seconds: 8, volumes: { music, effects } });
  const [both, music, effects] = [await record(50, 50), await record(50, 0), await record(0, 50)];
  assert(loudnessOf(music) > -40 && loudnessOf(effects) > -40);
  assert.equal(loudnessOf(music, 0, 2), -Infinity, "the opening phrase is an effect");
  assert(loudnessOf(difference(difference(both, music), effects)) < -70);
  assert.equal(peakOf(await record(0, 0)), 0);
});

test("a crab is heard on its own side, and louder when near", async () => {
  await using studio = await openStudio();
  const hear = async (tiles) => {
    const take = await studio.record("posed", {
      place: "pond",
      tiles,
      seconds: 1,
      volumes: EFFECTS,
    });
    return take.sides.map((side) => loudnessOf({ ...take, sides: [side, side] }));
  };
  const [onLeft, onRight, farRight] = [await hear(-2), await hear(2), await hear(7)];
  assert(onLeft[0] > onLeft[1] + 6 && onRight[1] > onRight[0] + 6);
  assert(onRight[1] > farRight[1] + 6);
});

test("every event has a sound of its own, which dies away", async () => {
  await using studio = await openStudio();
  const types = "pellet energizer ghostEaten fruitAppeared fruitEaten power extraLife caught relit";
  const moments = [...types.split(" "), "death", "cleared", "bounced", "doubled"].map((type) => ({
    type,
  }));
  const takes = [];
  for (const moment of [...moments, { type: "cleared", status: "won" }]) {
    const take = await studio.record("moment", { ...moment, place: "wood", seconds: 7, fps: 1 });
    const [name, peak] = [JSON.stringify(moment), peakOf(take)];
    assert(peak > 0.08 && peak < 0.8, `${name} peaks at ${peak}`);
    assert(loudnessOf(take, 6.8) < -60, `${name} does not die away`);
    assert(
      takes.every((other) => loudnessOf(difference(take, other)) > loudnessOf(take) - 12),
      name,
    );
    takes.push(take);
  }
});

test("after 50 games no source runs, and the graph is as small as before them", async () => {
  await using studio = await openStudio();
  const { counts, frames } = await studio.record("games", {
    count: 50,
    seconds: 125,
    isCounted: true,
  });
  assert.equal(counts[frames - 1].sources, 0, "even before the last hush");
  assert.deepEqual(counts.at(-1), counts[0]);
  assert.equal(counts[0].sources, 0);
  const most = Math.max(...counts.map(({ sources }) => sources));
  assert(most > 20 && most < 250, `${most} sources ran at once`);
});
