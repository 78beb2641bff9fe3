import { setImmediate } from "node:timers";
import { sendAnswer } from "./direct_write.ts";
import type { GameSocket } from "./socket.ts";

/** An event as socket.io writes it: its callback's number if any, then its name and arguments. */
const EVENT = /^2(0|[1-9]\d{0,8})?(\["(\w+)".*)$/;

/** If it is given a callback, it may answer once, with a number or null. */
type Handler = (...args: unknown[]) => void;

/**
 * As `socket.on` for each handler, for the messages that never stop coming. socket.io's dispatch
 * makes most of a busy server's garbage, so these skip it, and `onAny` does not always hear them.
 */
export function readDirectly(socket: GameSocket, handlers: ReadonlyMap<string, Handler>): void {
  const { conn } = socket;
  const [dispatch] = conn.listeners("data") as ((packet: unknown) => void)[];
  // socket.io handles a message a moment after it reads it, and nothing may overtake that one.
  let dispatching = 0;

  function handle(packet: unknown): boolean {
    const [, id, json, name] = typeof packet === "string" && EVENT.exec(packet) || [];
    const handler = name && handlers.get(name);
    const args = handler && argumentsIn(json);
    if (!args) return false;
    if (id) args.push((answer: number | null) => sendAnswer(socket, id, answer));
    handler(...args);
    return true;
  }

  function read(packet: unknown): void {
    if (dispatching === 0 && socket.connected && handle(packet)) return;
    dispatching++;
    setImmediate(() => dispatching--);
    dispatch(packet);
  }

  for (const [name, handler] of handlers) socket.on(name, handler);
  conn.off("data", dispatch).on("data", read);
  // The connection may live on, and carry another socket.
  socket.on("disconnect", () => conn.off("data", read).on("data", dispatch));
}

/** Broken JSON is left for socket.io to refuse. */
function argumentsIn(json: string): unknown[] | undefined {
  try {
    return JSON.parse(json).slice(1);
  } catch {
    return undefined;
  }
}
