import type { Server, Socket } from "socket.io";
import type { ServerEvents } from "../../shared/protocol/messages.ts";

/** Nothing is known of what a client sends until it has been checked. */
type Unchecked = Record<string, (...args: unknown[]) => void>;

export type GameServer = Server<Unchecked, ServerEvents>;
export type GameSocket = Socket<Unchecked, ServerEvents>;
