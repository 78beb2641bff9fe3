import type { GameSocket } from "./socket.ts";

/** The first byte of a WebSocket message that is text, and in one piece. */
const WHOLE_TEXT = 0x81;
/** The most that a WebSocket header's second byte can count by itself. */
const LONGEST_SHORT_MESSAGE = 125;

/**
 * Sends the very bytes of `socket.emit("f", frame)`. Frames are most of a busy server's work, and
 * socket.io's layers double the cost of one, so a short frame goes straight to an idle connection.
 * Behind anything unsent it takes its place in socket.io's queue, which the gate limits.
 */
export function sendFrame(socket: GameSocket, frame: string): void {
  const { transport, request: { socket: wire } } = socket.conn;
  // A frame's digits are ASCII that JSON does not escape.
  const message = `42["f","${frame}"]`;
  const isIdle = transport.writable && wire.writable && wire.writableLength === 0;
  if (isIdle && message.length <= LONGEST_SHORT_MESSAGE) {
    wire.write(String.fromCharCode(WHOLE_TEXT, message.length) + message, "latin1");
  } else {
    socket.emit("f", frame);
  }
}
