import type { GameSocket } from "./socket.ts";

/** The first byte of a WebSocket message that is text, and in one piece. */
const WHOLE_TEXT = 0x81;
/** The most that a WebSocket header's second byte can count by itself. */
const LONGEST_SHORT_MESSAGE = 125;

/** Sends the very bytes of `socket.emit("f", frame)`. JSON escapes none of a frame's digits. */
export function sendFrame(socket: GameSocket, frame: string): void {
  send(socket, `2["f","${frame}"]`);
}

/** Sends the very bytes of socket.io's answer to the callback numbered `id`. */
export function sendAnswer(socket: GameSocket, id: string, answer: number | null): void {
  send(socket, `3${id}[${answer}]`);
}

/**
 * socket.io's layers double the cost of a packet, so a short ASCII one goes straight to an idle
 * connection. Behind anything unsent it takes its place in the queue, which the gate limits.
 */
function send({ conn }: GameSocket, packet: string): void {
  const { transport, request: { socket: wire } } = conn;
  const message = `4${packet}`;
  const isIdle = transport.writable && wire.writable && wire.writableLength === 0;
  if (isIdle && message.length <= LONGEST_SHORT_MESSAGE) {
    wire.write(String.fromCharCode(WHOLE_TEXT, message.length) + message, "latin1");
  } else {
    conn.write(packet);
  }
}
