import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import {
  MAX_REPLAY_BYTES,
  readReplay,
  type Replay,
  REPLAY_TOO_LARGE,
  replayExcess,
  verifyReplay,
  writeReplay,
} from "../../shared/replay/replay.ts";
import { UserError } from "./command.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file or folder.",
  EACCES: "Permission is denied.",
  EISDIR: "This is a folder, not a file.",
};

/** A replay that reaches its recorded result, or a `UserError`. */
export async function loadReplay(path: string): Promise<Replay> {
  // One byte past the limit tells that a file is too large, without reading it all.
  const bytes = await buffer(createReadStream(path, { end: MAX_REPLAY_BYTES }))
    .catch((error) => refuse(path, causeOf(error)));
  if (bytes.length > MAX_REPLAY_BYTES) refuse(path, REPLAY_TOO_LARGE);
  const reading = readReplay(new TextDecoder().decode(bytes));
  if (!reading.ok) refuse(path, reading.error);
  const fault = verifyReplay(reading.replay);
  return fault ? refuse(path, fault) : reading.replay;
}

export async function saveReplay(path: string, replay: Replay): Promise<void> {
  const excess = replayExcess(replay);
  if (excess) refuse(path, `${excess} Set --ticks lower.`);
  await Deno.writeTextFile(path, writeReplay(replay))
    .catch((error) => refuse(path, causeOf(error)));
}

function causeOf({ code, message }: NodeJS.ErrnoException): string {
  return CAUSES[code ?? ""] ?? message;
}

function refuse(path: string, reason: string): never {
  throw new UserError(`${path}: ${reason}`);
}
