import assert from "node:assert/strict";
import { shippedMaze } from "../../shared/dev/testing/mazes.ts";
import { RIGHT } from "../../shared/maze/direction.ts";
import { verifyReplay } from "../../shared/replay/replay.ts";
import { classic } from "../../shared/rules/classic.ts";
import { Practice } from "./practice.ts";

function practise() {
  const practice = new Practice({
    rules: classic,
    maze: shippedMaze(classic.defaultMaze),
    seed: 1,
    lives: 99,
    players: 2,
  });
  let nowMs = 0;
  let view = practice.view(nowMs);
  const run = (seconds) => {
    for (let frame = 0; frame < seconds * 50; frame++) view = practice.view(nowMs += 20);
    return view;
  };
  return { practice, run };
}

Deno.test("slow motion runs at 40%, and a pause takes no game time", () => {
  const { practice, run } = practise();
  practice.isSlow.value = true;
  assert.equal(Math.round(run(5).time), 120);
  practice.pause("player");
  assert.equal(Math.round(run(5).time), 120);
});

Deno.test("keys mashed through a countdown leave no queue, and the last counts", () => {
  const { practice, run } = practise();
  run(2.5);
  practice.pause("player");
  practice.resume();
  for (let press = 0; press < 30; press++) practice.act(0, ["left", "up", "down"][press % 3]);
  practice.act(0, "right");
  const { tick } = practice.game.state;
  while (practice.game.state.tick < tick + 6) run(0.02);
  assert.equal(practice.game.state.players[0].dir, RIGHT);
});

Deno.test("a rewind goes back 15 seconds and no further", () => {
  const { practice, run } = practise();
  run(40);
  practice.isRewinding.value = true;
  assert.equal(Math.round(run(30).time), 25 * 60);
});

Deno.test("what was rewound is forgotten, and the game that remains still replays", () => {
  const { practice, run } = practise();
  run(3);
  practice.act(0, "right");
  run(3);
  practice.act(1, "up");
  run(1);
  practice.rewind(120);
  practice.act(1, "down");
  run(10);
  const replay = practice.replay();
  assert.deepEqual(replay.inputs.map((log) => log.map(({ action }) => action)), [["right"], [
    "down",
  ]]);
  assert.equal(verifyReplay(replay), null);
});

Deno.test("a resume counts down before anything moves", () => {
  const { practice, run } = practise();
  const { time } = run(3);
  practice.pause("player");
  practice.resume();
  assert.deepEqual([run(0.2).time, practice.countdown.value], [time, 2]);
  assert.deepEqual([run(0.8).time, practice.countdown.value], [time, 1]);
  assert.ok(run(0.4).time > time && practice.countdown.value === 0);
});
