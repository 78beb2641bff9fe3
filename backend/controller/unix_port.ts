import { spawn } from "node:child_process";
import { once } from "node:events";
import { close, constants, open, writeSync } from "node:fs";
import { isatty, ReadStream } from "node:tty";
import { promisify } from "node:util";
import { BAUD_RATE } from "./protocol.ts";
import type { Port, PortFault, PortListener } from "./serial.ts";

/** Without `O_NOCTTY` a hang-up would end the server, by SIGHUP. */
const FLAGS = constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK;
const SETTINGS = `${BAUD_RATE} raw -echo cs8 -parenb -cstopb clocal cread -crtscts`.split(" ");
const SETUP_TIMEOUT_MS = 10_000;

const FAULTS: Record<string, PortFault> = {
  ENOENT: "missing",
  ENOTDIR: "missing",
  ENAMETOOLONG: "missing",
  EACCES: "denied",
  EPERM: "denied",
  EBUSY: "busy",
  EISDIR: "not-serial",
};

/** A serial port on Linux or macOS. It is read when the system says so, and costs nothing idle. */
export class UnixPort implements Port {
  readonly #listener: PortListener;
  readonly #closing = new AbortController();
  readonly #descriptors: number[] = [];
  #line: { descriptor: number; reader: ReadStream } | null = null;

  constructor(path: string, listener: PortListener) {
    this.#listener = listener;
    this.#connect(path).catch((error) => this.#fail(FAULTS[error.code] ?? "hung-up"));
  }

  write(text: string): void {
    try {
      if (this.#line) writeSync(this.#line.descriptor, text);
    } catch {
      // The port is full, or it has hung up and the reader is about to say so.
    }
  }

  close(): void {
    this.#closing.abort();
    this.#line?.reader.destroy();
    this.#line = null;
    // Off the main thread, since the last close of a port waits for its output to drain.
    for (const descriptor of this.#descriptors.splice(0)) close(descriptor, () => {});
  }

  async #connect(path: string): Promise<void> {
    // A descriptor that is lent to another program comes back blocking, so one is kept for that.
    const lent = await this.#open(path);
    if (!isatty(lent)) return this.#fail("not-serial");
    // Linux lets two programs open one port, and each would then get half of the presses.
    const isLocked = Deno.build.os === "linux" && await this.#run(lent, "flock", ["-n", "0"]) === 1;
    if (isLocked) return this.#fail("busy");
    if (await this.#run(lent, "stty", SETTINGS) !== 0) return this.#fail("hung-up");

    const descriptor = await this.#open(path);
    const reader = new ReadStream(descriptor);
    this.#line = { descriptor, reader };
    reader
      .on("data", (bytes) => this.#line && this.#listener.received(bytes.toString("latin1")))
      .on("end", () => this.#fail("hung-up"))
      .on("error", () => this.#fail("hung-up"));
    this.#listener.opened();
  }

  async #open(path: string): Promise<number> {
    const descriptor = await promisify(open)(path, FLAGS);
    this.#descriptors.push(descriptor);
    this.#closing.signal.throwIfAborted();
    return descriptor;
  }

  /** Runs a program with the port as its input, and gives its exit code. */
  async #run(descriptor: number, program: string, args: string[]): Promise<number | null> {
    const { signal } = this.#closing;
    const stdio = [descriptor, "ignore" as const, "ignore" as const];
    const child = spawn(program, args, { stdio, signal, timeout: SETUP_TIMEOUT_MS });
    const [code] = await once(child, "exit");
    signal.throwIfAborted();
    return code;
  }

  #fail(fault: PortFault): void {
    const wasClosed = this.#closing.signal.aborted;
    this.close();
    if (!wasClosed) this.#listener.closed(fault);
  }
}
