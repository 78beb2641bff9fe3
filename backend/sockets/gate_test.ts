import assert from "node:assert/strict";
import { generateMaze } from "../../shared/maze/generate.ts";
import { printMaze } from "../../shared/maze/print.ts";
import { until } from "../../shared/testing/until.ts";
import { LIMITS } from "../limits.ts";
import { connectClient, ENDLESS_MAZE } from "../testing/client.ts";
import { openRawSocket } from "../testing/raw_socket.ts";
import { launchServer } from "../testing/server.ts";

Deno.test("the gate", async (test) => {
  await using server = await launchServer();
  using bystander = await connectClient(server.url);
  await bystander.ask("start", { rules: "arcade", maze: { text: ENDLESS_MAZE } });

  await test.step("cuts off a flood, and says why", async () => {
    using flooder = await openRawSocket(server.url, "127.0.2.1");
    for (let sent = 0; sent < 1000; sent++) flooder.send('42["heartbeat"]');
    await until("the cut", flooder.isClosed);
    assert.match(flooder.heard(), /Too many messages/);
  });

  await test.step("closes on a message over the size limit", async () => {
    using client = await connectClient(server.url, { localAddress: "127.0.2.2" });
    client.socket.emit("start", { maze: { text: "#".repeat(LIMITS.messageBytes) } }, () => {});
    await until("the cut", () => client.socket.disconnected);
  });

  await test.step("survives packets that are not socket.io's", async () => {
    for (
      const packet of [
        "4",
        "42",
        "42[",
        "42{}",
        "49",
        "451-[]",
        "42/other,[]",
        "40/other,",
        "9",
        "",
      ]
    ) {
      using raw = await openRawSocket(server.url, "127.0.2.3");
      raw.send(packet);
      raw.send('421["heartbeat"]');
      await until(`the outcome of ${packet}`, () => raw.isClosed() || raw.heard().includes("431["));
    }
    assert.equal(server.child.exitCode, null);
  });

  await test.step("cuts off a client that never reads", async () => {
    using deaf = await openRawSocket(server.url, "127.0.2.4");
    const text = printMaze(generateMaze({ width: 100, height: 100, seed: 1 }));
    deaf.send(`421${JSON.stringify(["start", { rules: "arcade", maze: { text } }])}`);
    deaf.stopReading();
    // Each of these makes the server send the whole state, and they stay under the rate limit.
    const timer = setInterval(
      () => ['42["pause",{"tick":0}]', '42["resume"]'].forEach(deaf.send),
      25,
    );
    await until("the cut", deaf.isClosed, 60_000).finally(() => clearInterval(timer));
  });

  await test.step("limits an address's requests, and no other's", async () => {
    using greedy = await connectClient(server.url, { localAddress: "127.0.2.5" });
    const replies = await Promise.all(
      Array.from({ length: 190 }, () => greedy.ask("replay", { id: 1 })),
    );
    assert.ok(replies.some(({ error }) => /Too many requests/.test(error)));
    assert.ok((await bystander.ask("scores", {})).ok);
  });

  await test.step("charges for a maze by its size", async () => {
    using greedy = await connectClient(server.url, { localAddress: "127.0.2.7" });
    const ask = (length) => greedy.ask("scores", { maze: { text: "?".repeat(length) } });
    assert.match((await ask(LIMITS.mazeCharacters + 1)).error, /32000/);
    const replies = await Promise.all([1, 2, 3].map(() => ask(LIMITS.mazeCharacters)));
    assert.match(replies[2].error, /Too many requests/);
  });

  await test.step("limits an address's connections", async () => {
    using clients = new DisposableStack();
    const connect = async () =>
      clients.use(await connectClient(server.url, { localAddress: "127.0.2.6" }));
    for (let open = 0; open < LIMITS.socketsPerAddress; open++) await connect();
    await assert.rejects(connect(), /already has 64 connections/);
  });

  await test.step("has let another player's match run through all that", async () => {
    assert.equal(bystander.paused, null);
    await until("the first pellet", () => bystander.state.score === 10);
    bystander.press("right");
    await until("the win", () => bystander.state.status === "won");
  });
});
