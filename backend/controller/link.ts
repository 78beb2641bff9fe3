import type { Clock } from "../matches/ticker.ts";
import { ledLine, type Message, MessageReader } from "./protocol.ts";
import type { Port, PortFault, Serial } from "./serial.ts";

/** How often an open port's deadlines, and the LED's colour, are looked at. */
const CHECK_MS = 50;
/** Leaves room under the protocol's 500 ms for a timer that is late. */
const KEEP_ALIVE_MS = 400;
const RESEND_MS = 150;
const LOSS_MS = 2000;
/** Longer than an Uno is deaf after a reset, and than Bluetooth takes to give up dialling. */
const PATIENCE_MS = 6000;
/** More than the torn line that may be waiting when a port opens. */
const NOISE_BYTES = 32;

/** `silent` has said nothing since the port opened; `fell-silent` has stopped answering. */
export type Trouble = PortFault | "silent" | "fell-silent" | "noise";

export interface LinkListener {
  colour(): number;
  /** Any valid line. The link is connected by now. */
  heard(message: Message): void;
  /** `isConnected` or `trouble` is not what it was. */
  changed(): void;
}

/** What is known of a port since it opened. */
interface Line {
  reader: MessageReader;
  /** Of the last valid line, or else of the opening. */
  heardAtMs: number;
  bytesSinceHeard: number;
  /** It has said `OK`, so its silence means something. */
  answers: boolean;
  sent: { colour: number; atMs: number; isAnswered: boolean } | null;
}

/** Keeps one port open, tells whether a controller is on it, and keeps that controller's LED lit. */
export class Link {
  isConnected = false;
  /** It stands through further tries, until there is a valid line or other trouble. */
  trouble: Trouble | null = null;
  #port: Port | null = null;
  #cancelTimer = () => {};

  constructor(
    readonly name: string,
    private readonly serial: Serial,
    private readonly clock: Clock,
    private readonly listener: LinkListener,
  ) {
    this.#open();
  }

  close(): void {
    this.#cancelTimer();
    this.#port?.close();
    this.#port = null;
  }

  #open(): void {
    const line: Line = {
      reader: new MessageReader(),
      heardAtMs: 0,
      bytesSinceHeard: 0,
      answers: false,
      sent: null,
    };
    this.#port = this.serial.open(this.name, {
      opened: () => {
        line.heardAtMs = this.clock.nowMs();
        this.#check(line);
      },
      received: (text) => this.#receive(line, text),
      closed: (fault) => {
        this.#reopenSoon();
        this.#become(fault);
      },
    });
  }

  #reopenSoon(): void {
    this.close();
    this.#cancelTimer = this.clock.callAt(
      this.clock.nowMs() + this.serial.retryMs,
      () => this.#open(),
    );
  }

  #receive(line: Line, text: string): void {
    line.bytesSinceHeard += text.length;
    for (const message of line.reader.read(text)) {
      line.heardAtMs = this.clock.nowMs();
      line.bytesSinceHeard = 0;
      if (message === "ok") {
        line.answers = true;
        if (line.sent) line.sent.isAnswered = true;
      }
      this.#become("connected");
      this.listener.heard(message);
    }
    if (!this.isConnected && line.bytesSinceHeard >= NOISE_BYTES) this.#become("noise");
  }

  #check(line: Line): void {
    const nowMs = this.clock.nowMs();
    this.#cancelTimer = this.clock.callAt(nowMs + CHECK_MS, () => this.#check(line));
    this.#light(line, nowMs);
    const silentMs = nowMs - line.heardAtMs;
    if (this.isConnected) {
      if (line.answers && silentMs >= LOSS_MS) this.#become("fell-silent");
    } else if (silentMs >= PATIENCE_MS) {
      // Windows never says that a module has been switched off. Only dialling again finds it.
      if (line.answers) this.#reopenSoon();
      else if (line.bytesSinceHeard < NOISE_BYTES) this.#become("silent");
    }
  }

  #light(line: Line, nowMs: number): void {
    const colour = this.listener.colour();
    const { sent } = line;
    const waitMs = line.answers && !sent?.isAnswered ? RESEND_MS : KEEP_ALIVE_MS;
    if (sent?.colour === colour && nowMs - sent.atMs < waitMs) return;
    line.sent = { colour, atMs: nowMs, isAnswered: false };
    this.#port?.write(ledLine(colour));
  }

  #become(condition: "connected" | Trouble): void {
    const trouble = condition === "connected" ? null : condition;
    if (this.trouble === trouble && this.isConnected === !trouble) return;
    this.isConnected = !trouble;
    this.trouble = trouble;
    this.listener.changed();
  }
}
