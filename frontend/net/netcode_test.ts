import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mazeFrom } from "../../shared/dev/testing/mazes.ts";
import { atPace } from "../../shared/game/pace.ts";
import { randomBelow } from "../../shared/game/random.ts";
import { seatRange } from "../../shared/game/seats.ts";
import { DIRECTION_NAMES, LEFT, RIGHT } from "../../shared/maze/direction.ts";
import { classic } from "../../shared/rules/classic.ts";
import { garden } from "../../shared/rules/garden.ts";
import { daily } from "../../shared/rules/daily.ts";
import { CONTESTS, EVERY_RULE_SET } from "../../shared/rules/index.ts";
import { eventsOn, isFood, simulate } from "../dev/testing/simulated_network.ts";

const GENTLE_RULES = EVERY_RULE_SET.map((rules) => atPace(rules, "gentle"));
const PACED_CONTESTS = CONTESTS.flatMap((rules) => [rules, atPace(rules, "gentle")]);
const titleOf = ({ name, pace }) => pace ? `${pace} ${name}` : name;

/** Presses about four keys a second for each seat, at any moment between frames. */
function steer(world, ms, seed = 1) {
  const dice = { seed, draws: 0 };
  for (const endMs = world.clock.nowMs() + ms; world.clock.nowMs() < endMs;) {
    const { players } = world.setup;
    world.clock.advance(randomBelow(dice, 500) / players);
    world.page.act(randomBelow(dice, players), DIRECTION_NAMES[randomBelow(dice, 4)]);
  }
}

/** Pauses, and checks that what the page had predicted for that tick is what the server reaches. */
function assertAgreement(world) {
  world.page.pause("player");
  const predicted = world.draw().game.state;
  world.clock.advance(1000);
  assert.deepEqual(predicted, world.server.game.state);
}

for (const roundTripMs of [0, 150, 300]) {
  for (const [index, rules] of [...EVERY_RULE_SET, ...GENTLE_RULES, ...PACED_CONTESTS].entries()) {
    const { min, max } = seatRange(rules);
    const players = min + (index + roundTripMs / 150) % (max - min + 1);
    Deno.test(`${titleOf(rules)} for ${players} at ${roundTripMs} ms needs no correction, and turns fall where they were seen`, () => {
      const world = simulate({ rules, players, roundTripMs });
      steer(world, 30_000);
      world.clock.advance(500);
      assert.equal(world.page.corrections, 0);
      assert.ok(world.sent.length > 80);
      const logged = world.server.replay().inputs
        .flatMap((log, seat) => log.map((input) => ({ seat, ...input })));
      assert.deepEqual(logged, world.sent.toSorted((a, b) => a.seat - b.seat));
      assertAgreement(world);
    });
  }

  Deno.test(`at ${roundTripMs} ms a press shows in the very next frame, even at 240 a second`, () => {
    const world = simulate({ rules: classic, roundTripMs, fps: 240 });
    world.clock.advance(2500);
    const [before] = world.draw().players;
    world.page.act(0, "right");
    world.clock.advance(1000 / 240);
    const [after] = world.view.players;
    assert.deepEqual([before.dir, after.dir], [LEFT, RIGHT]);
  });

  Deno.test(`at ${roundTripMs} ms pausing and resuming never moves the picture back`, () => {
    const world = simulate({ rules: classic, roundTripMs });
    const times = [];
    world.onView = ({ time }) => times.push(time);
    for (const pauseMs of [2000, 0, 20, 200, 700]) {
      steer(world, 2000, pauseMs);
      world.page.pause("player");
      world.clock.advance(pauseMs);
      world.page.resume();
    }
    steer(world, 2000);
    const strides = times.slice(1).map((time, index) => time - times[index]);
    assert.ok(strides.every((stride) => stride >= 0 && stride < 2.5), `${Math.max(...strides)}`);
    assert.equal(world.page.corrections, 0);
    assertAgreement(world);
  });
}

for (const drift of [-0.005, 0.005]) {
  Deno.test(`jitter and a clock ${drift * 100}% off need no correction in three minutes`, () => {
    const world = simulate({ rules: classic, roundTripMs: 150, jitterMs: 25, drift });
    steer(world, 180_000);
    assert.equal(world.page.corrections, 0);
    assertAgreement(world);
  });
}

Deno.test("the game runs at the same speed at 30, 60 and 144 frames a second", () => {
  const states = [30, 60, 144].map((fps) => {
    const world = simulate({ rules: classic, roundTripMs: 50, fps });
    steer(world, 20_000);
    return world.draw().game.state;
  });
  assert.deepEqual(states[0], states[1]);
  assert.deepEqual(states[2], states[1]);
});

Deno.test("a new game announces itself once", () => {
  const world = simulate({ rules: classic, roundTripMs: 150 });
  world.clock.advance(1000);
  assert.deepEqual(world.events, [{ type: "ready", tick: 0 }]);
});

Deno.test("a late input is blended in, and no event is told twice", () => {
  const world = simulate({ rules: classic, roundTripMs: 100 });
  world.clock.advance(2600);
  const xs = [];
  world.onView = ({ players }) => xs.push(players[0].x);
  world.stall(250);
  world.page.act(0, "right");
  world.clock.advance(900);
  assert.ok(world.page.corrections > 0);
  const strides = xs.slice(1).map((x, index) => Math.abs(x - xs[index]));
  assert.ok(Math.max(...strides) < 0.9, `${Math.max(...strides)} tiles in one frame`);
  const eaten = world.events.filter(({ type }) => type === "pellet").map(({ at }) => `${at.x}`);
  assert.deepEqual(eaten, [...new Set(eaten)]);
});

Deno.test("a stall of over a second pauses both sides on one state", () => {
  const world = simulate({ rules: classic, roundTripMs: 100 });
  steer(world, 3000);
  world.stall(3000);
  steer(world, 2500);
  assert.equal(world.page.isStarved.value, true);
  world.clock.advance(1500);
  assert.equal(world.page.paused.value, "away");
  assert.deepEqual(world.view.game.state, world.server.game.state);
  world.page.resume();
  world.clock.advance(300);
  assert.equal(world.page.countdown.value, 3);
});

for (const roundTripMs of [0, 300]) {
  Deno.test(`at ${roundTripMs} ms a resume counts down before anything moves`, () => {
    const world = simulate({ rules: classic, roundTripMs });
    steer(world, 3000);
    world.page.pause("player");
    world.clock.advance(1000);
    const pausedAt = world.view.time;
    const shown = new Set();
    world.onView = ({ time }) => time === pausedAt && shown.add(world.page.countdown.value);
    world.page.resume();
    world.clock.advance(2500);
    assert.deepEqual([...shown].filter(Boolean), [2, 1]);
    assert.ok(world.view.time > pausedAt);
  });
}

for (const roundTripMs of [0, 300]) {
  Deno.test(`at ${roundTripMs} ms keys mashed through a countdown leave no queue, and the last counts`, () => {
    const world = simulate({ rules: classic, roundTripMs });
    world.clock.advance(2500);
    world.page.pause("away");
    world.clock.advance(1000);
    const { state } = world.server.game;
    const pausedAt = state.tick;
    world.page.resume();
    for (let press = 0; press < 150; press++) {
      world.page.act(0, ["left", "up", "down"][press % 3]);
      world.clock.advance(10);
    }
    world.page.act(0, "right");
    for (let ms = 0; ms < 3000 && state.tick < pausedAt + 6; ms++) world.clock.advance(1);
    assert.deepEqual([state.tick, state.players[0].dir], [pausedAt + 6, RIGHT]);
    assert.equal(world.page.corrections, 0);
    assertAgreement(world);
  });
}

Deno.test("a pause that follows a refused resume does not block the next resume", () => {
  const { page, server, clock } = simulate({ rules: classic, roundTripMs: 150 });
  page.pause("player");
  clock.advance(1000);
  server.resume = () => page.onRefused();
  page.resume();
  page.pause("player");
  clock.advance(1000);
  delete server.resume;
  page.resume();
  clock.advance(1000);
  assert.deepEqual([page.paused.value, server.paused], [null, null]);
});

Deno.test("after any stalls and pauses, page and server agree again", async () => {
  const mishap = fc.record({
    stallMs: fc.nat(4000),
    playMs: fc.nat(1500),
    then: fc.constantFrom("nothing", "pause", "resume"),
  });
  const link = fc.record({
    seed: fc.nat(),
    players: fc.integer({ min: 1, max: 4 }),
    roundTripMs: fc.nat(300),
    jitterMs: fc.nat(20),
  });
  await fc.assert(
    fc.property(link, fc.array(mishap, { maxLength: 6 }), (options, mishaps) => {
      const world = simulate({ rules: classic, ...options });
      for (const { stallMs, playMs, then } of mishaps) {
        world.stall(stallMs);
        steer(world, playMs, stallMs);
        if (then === "pause") world.page.pause("player");
        if (then === "resume") world.page.resume();
      }
      world.clock.advance(5000);
      world.page.resume();
      world.clock.advance(6000);
      const { corrections } = world.page;
      steer(world, 3000);
      assert.equal(world.server.paused, null);
      assert.equal(world.page.corrections, corrections);
      assertAgreement(world);
    }),
    { seed: 1, numRuns: 100 },
  );
});

Deno.test("a watcher hears of each input in time, and so needs no correction", () => {
  const world = simulate({ rules: classic, players: 3, roundTripMs: 150 });
  const watcher = world.addWatcher();
  steer(world, 30_000);
  assert.equal(watcher.page.corrections, 0);
});

const tilesOf = (events) => events.filter(isFood).map(({ at }) => `${at.x},${at.y}`);

/** Each meal is told once. Only food that lies there, or will again, may have been told early. */
function assertFoodToldOnce(told, real, { board: { maze }, rules, state }) {
  const [toldTiles, realTiles] = [told, real].map((events) =>
    Object.groupBy(tilesOf(events), String)
  );
  for (const tile of Object.keys({ ...toldTiles, ...realTiles })) {
    const [x, y] = tile.split(",").map(Number);
    const extra = (toldTiles[tile]?.length ?? 0) - (realTiles[tile]?.length ?? 0);
    assert.ok(
      extra === 0 || (extra === 1 && (rules.regrows || state.pellets[y * maze.width + x])),
      `${tile}: ${extra}`,
    );
  }
}

for (const players of [1, 2, 3, 4]) {
  Deno.test(`daily for ${players}: over a lossy link, food that grows back is told once each time`, () => {
    const maze = mazeFrom(`
      ########
      #..P ..#
      ########`);
    const world = simulate({ rules: daily, maze, players, roundTripMs: 200, jitterMs: 40 });
    const watcher = world.addWatcher();
    const dice = { seed: 5, draws: 0 };
    for (let mishap = 0; mishap < 60; mishap++) {
      for (const view of [world, watcher]) view.stall(randomBelow(dice, 1200));
      steer(world, 1500, mishap);
      world.page.resume();
    }
    world.page.pause("player");
    world.clock.advance(3000);
    const real = eventsOn(world.server);
    const growths = (events) => events.filter(({ type }) => type === "regrown");
    assert.ok(growths(real).length > 10 && world.page.corrections > 10);
    for (const { events } of [world, watcher]) {
      assert.deepEqual(growths(events), growths(real));
      assertFoodToldOnce(events, real, world.server.game);
    }
  });
}

[...EVERY_RULE_SET, ...GENTLE_RULES].forEach((rules, index) => {
  // A gentle team of four is caught too seldom to test the telling of deaths.
  const players = index % (rules.pace ? 2 : 4) + 1;
  Deno.test(`${titleOf(rules)} for ${players}: over a lossy link no event is told twice or lost`, () => {
    const world = simulate({ rules, players, roundTripMs: 120, jitterMs: 40 });
    const watcher = world.addWatcher();
    const dice = { seed: 5, draws: 0 };
    for (let mishap = 0; mishap < 150; mishap++) {
      // Most stalls make inputs late. The longest pause the match, and take back a second of guesses.
      for (const view of [world, watcher]) view.stall(randomBelow(dice, 1200));
      steer(world, 1500, mishap);
      world.page.resume();
    }
    world.page.pause("player");
    world.clock.advance(3000);
    const real = eventsOn(world.server);
    assert.ok(
      world.page.corrections > 50 && real.filter(({ type }) => type === "death").length > 3,
    );
    for (const { events, view } of [world, watcher]) {
      const sinceStart = (event) => !isFood(event) && event.tick > 0;
      assert.deepEqual(events.filter(sinceStart), real.filter(sinceStart));
      assertFoodToldOnce(events, real, world.server.game);
      assert.deepEqual(view.game.state, world.server.game.state);
    }
  });
});

for (const rules of PACED_CONTESTS) {
  for (const players of [rules.seats.min, rules.seats.max]) {
    Deno.test(`${titleOf(rules)} for ${players}: over a lossy link no event is told twice or lost`, () => {
      const world = simulate({ rules, players, roundTripMs: 120, jitterMs: 40 });
      const watcher = world.addWatcher();
      const dice = { seed: 5, draws: 0 };
      for (let mishap = 0; mishap < 70; mishap++) {
        for (const view of [world, watcher]) view.stall(randomBelow(dice, 1200));
        steer(world, 1500, mishap);
        world.page.resume();
      }
      world.page.pause("player");
      world.clock.advance(3000);
      const real = eventsOn(world.server);
      assert.ok(world.page.corrections > 20 && real.some(({ type }) => type === "snuffed"));
      for (const { events, view } of [world, watcher]) {
        const sinceStart = (event) => !isFood(event) && event.tick > 0;
        assert.deepEqual(events.filter(sinceStart), real.filter(sinceStart));
        assertFoodToldOnce(events, real, world.server.game);
        assert.deepEqual(view.game.state, world.server.game.state);
      }
    });
  }
}

for (const players of [1, 2, 3, 4]) {
  Deno.test(`currents, sleepers and the dark for ${players}: page and server agree after stalls`, () => {
    const pace = players % 2 === 0 ? "gentle" : "normal";
    const rules = atPace({ ...garden, defaultMaze: "journey/12.maze" }, pace);
    const world = simulate({ rules, players, roundTripMs: 120, jitterMs: 40 });
    for (let mishap = 0; mishap < 20; mishap++) {
      world.stall(400);
      steer(world, 1500, mishap);
    }
    world.page.pause("player");
    world.clock.advance(3000);
    const wakings = (events) => events.filter(({ type }) => type === "sleeperWoke");
    assert.ok(world.page.corrections > 0 && wakings(world.events).length > 0);
    assert.deepEqual(wakings(world.events), wakings(eventsOn(world.server)));
    assert.deepEqual(world.view.game.state, world.server.game.state);
  });
}
