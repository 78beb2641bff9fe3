import { randomInt } from "node:crypto";
import { MAX_SEED } from "../../shared/game/random.ts";
import { type Choice, MAX_LEAD_TICKS, type Requests } from "../../shared/protocol/messages.ts";
import { LIMITS } from "../limits.ts";
import { resolveChoice } from "../matches/choice.ts";
import type { Guest, Lobby, Table } from "../matches/lobby.ts";
import { Refusal } from "../refusal.ts";
import type { Scores } from "../scores/scores.ts";
import { readDirectly } from "./direct_read.ts";
import { sendFrame } from "./direct_write.ts";
import type { Gate } from "./gate.ts";
import { checkPayload, isMessageName, type Payloads } from "./schemas.ts";
import type { GameSocket } from "./socket.ts";

export interface Services {
  lobby: Lobby;
  scores: Scores;
  gate: Gate;
  mazeFolders: string[];
  /** Called whenever a socket has been told of a change in its match. */
  onMatchNews(socket: GameSocket): void;
}

type Answer<Name extends keyof Requests> = Requests[Name][1] | Promise<Requests[Name][1]>;

/** Answers one socket's messages for as long as it is connected. */
export function serveGuest(socket: GameSocket, services: Services): Guest {
  function telling<News>(send: (news: News) => void): (news: News) => void {
    return (news) => {
      send(news);
      services.onMatchNews(socket);
    };
  }
  const guest: Guest = {
    address: socket.conn.remoteAddress,
    frame: telling((frame) => sendFrame(socket, frame)),
    snapshot: telling((snapshot) => socket.emit("snapshot", snapshot)),
    result: telling((result) => socket.emit("result", result)),
    closed: telling((reason) => socket.emit("closed", reason)),
  };
  socket.onAny((name) => {
    if (name !== "heartbeat" && !isMessageName(name)) socket.emit("refused", "Unknown message.");
  });
  socket.on("disconnect", () => services.lobby.leave(guest));
  serveRequests(socket, guest, services);
  serveCommands(socket, guest, services);
  return guest;
}

function serveRequests(socket: GameSocket, guest: Guest, services: Services): void {
  const { lobby, scores, gate, mazeFolders } = services;
  // Requests, and `quit`, take effect in the order they came, though some wait for the disk.
  let lastRequest = Promise.resolve();

  function onRequest<Name extends keyof Requests>(
    name: Name,
    answer: (request: Payloads[Name]) => Answer<Name>,
    afterReply?: () => void,
  ): void {
    socket.on<string>(name, (payload, reply) => {
      if (typeof reply !== "function") {
        return socket.emit("refused", `${name}: send an object, then a callback for the reply.`);
      }
      lastRequest = lastRequest.then(async () => {
        if (!socket.connected) return;
        lobby.catchUp();
        try {
          gate.chargeRequest(socket);
          reply({ ok: true, ...await answer(checkPayload(name, payload)) });
          afterReply?.();
        } catch (error) {
          reply({ ok: false, error: explain(error) });
        }
      });
    });
  }

  function resolve(choice: Choice): ReturnType<typeof resolveChoice> {
    const characters = choice.maze && "text" in choice.maze ? choice.maze.text.length : 0;
    gate.chargeRequest(socket, Math.floor(characters / LIMITS.mazeCharactersPerRequest));
    return resolveChoice(choice, mazeFolders);
  }

  socket.on("quit", () => lastRequest = lastRequest.then(() => lobby.quit(guest)));
  onRequest("start", async (choice) => {
    const setup = await resolve(choice);
    if (!socket.connected) throw new Refusal("The connection has closed.");
    return lobby.start(guest, { ...setup, seed: randomInt(MAX_SEED) });
  });
  onRequest("rejoin", ({ token }) => lobby.rejoin(guest, token), () => {
    const result = lobby.playedBy(guest)?.result;
    if (result) guest.result(result);
  });
  onRequest("watch", ({ id }) => lobby.watch(guest, id));
  onRequest("scores", async (choice) => scores.table(await resolve(choice)));
  onRequest("replay", ({ id }) => ({ replay: scores.replay(id) }));
  onRequest("name", ({ name }) => {
    const table = lobby.playedBy(guest);
    if (!table?.result?.entryId) throw new Refusal("There is no score of yours to name.");
    scores.rename(table.result.entryId, name);
    const standings = scores.table(table.match.setup);
    Object.assign(table.result, standings);
    return standings;
  });
}

function serveCommands(socket: GameSocket, guest: Guest, { lobby, gate }: Services): void {
  function command<Name extends "input" | "pause" | "resume">(
    name: Name,
    obey: (table: Table, command: Payloads[Name]) => void,
  ): (payload: unknown) => void {
    return (payload) => {
      // socket.io reads a whole burst before it handles any of it, and handling takes the longest.
      lobby.catchUp();
      try {
        const command = checkPayload(name, payload);
        const table = lobby.playedBy(guest);
        if (!table) throw new Refusal(`${name}: you are not the player of a match.`);
        obey(table, command);
      } catch (error) {
        socket.emit("refused", explain(error));
      }
    };
  }

  const input = command("input", ({ match }, input) => {
    if (match.input(input)) return;
    // The player's count of inputs is now wrong; a pause sends the whole state and mends it.
    match.pause("away");
    throw new Refusal(`input: at most ${MAX_LEAD_TICKS} ticks, or inputs, ahead of the match.`);
  });
  const pause = command("pause", (table, { tick, away }) => {
    lobby.act(table, (match) => match.pause(away ? "away" : "player", tick));
  });
  const resume = command("resume", (table, { lead = 0 }) => {
    const tiles = (1 + table.watchers.size) * table.match.setup.maze.tiles.length;
    gate.chargeRequest(
      socket,
      Math.min(tiles / LIMITS.snapshotTilesPerRequest, LIMITS.requests.burst),
    );
    lobby.act(table, (match) => match.resume(lead));
  });
  function heartbeat(reply: unknown): void {
    lobby.catchUp();
    const tick = lobby.playedBy(guest)?.match.heartbeat() ?? null;
    if (typeof reply === "function") reply(tick);
  }

  socket.on("pause", pause).on("resume", resume);
  readDirectly(socket, new Map([["input", input], ["heartbeat", heartbeat]]));
}

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error("A message met a fault:", error);
  return "The server met a fault.";
}
