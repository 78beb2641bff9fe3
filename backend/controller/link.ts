import type { Clock } from "../matches/ticker.ts";
import { ledLine, type Message, MessageReader } from "./protocol.ts";
import type { Port, PortFault, Serial } from "./serial.ts";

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

/** The last `LED` line. */
interface Sent {
  colour: number;
  atMs: number;
  isAnswered: boolean;
}

/** What is known of a port since it opened. */
interface Opening {
  reader: MessageReader;
  /** Of the last valid line, or else of the opening. */
  heardAtMs: number;
  bytesSinceHeard: number;
  /** It has said `OK`, so its silence means something. */
  answers: boolean;
  sent: Sent | null;
}

/** Keeps one port open, tells whether a controller is on it, and keeps that controller's LED lit. */
export class Link {
  isConnected = false;
  /** It stands through further tries, until there is a valid line or other trouble. */
  trouble: Trouble | null = null;
  #port: Port | null = null;
  #opening: Opening | null = null;
  #cancelTimer = () => {};

  constructor(
    readonly name: string,
    private readonly serial: Serial,
    private readonly clock: Clock,
    private readonly listener: LinkListener,
  ) {
    this.#open();
  }

  /** Sends the colour now, if it has changed. */
  relight(): void {
    if (this.#opening && this.#opening.sent?.colour !== this.listener.colour()) this.#check();
  }

  close(): void {
    this.#cancelTimer();
    this.#port?.close();
    this.#port = this.#opening = null;
  }

  #open(): void {
    this.#port = this.serial.open(this.name, {
      opened: () => {
        this.#opening = {
          reader: new MessageReader(),
          heardAtMs: this.clock.nowMs(),
          bytesSinceHeard: 0,
          answers: false,
          sent: null,
        };
        this.#check();
      },
      received: (text) => this.#opening && this.#receive(this.#opening, text),
      closed: (fault) => {
        this.#reopenSoon();
        this.#become(fault);
      },
    });
  }

  #reopenSoon(): void {
    this.close();
    this.#wakeAt(this.clock.nowMs() + this.serial.retryMs, () => this.#open());
  }

  #receive(opening: Opening, text: string): void {
    opening.bytesSinceHeard += text.length;
    for (const message of opening.reader.read(text)) {
      opening.heardAtMs = this.clock.nowMs();
      opening.bytesSinceHeard = 0;
      if (message === "ok") {
        opening.answers = true;
        if (opening.sent) opening.sent.isAnswered = true;
      }
      this.#become("connected");
      this.listener.heard(message);
    }
    if (!this.isConnected && opening.bytesSinceHeard >= NOISE_BYTES) this.#become("noise");
    this.#check();
  }

  /** Does what is due, and sleeps until the next deadline. */
  #check(): void {
    const opening = this.#opening;
    if (!opening) return;
    const nowMs = this.clock.nowMs();
    const lightAtMs = this.#light(opening, nowMs);
    const giveUpAtMs = opening.heardAtMs + (this.isConnected ? LOSS_MS : PATIENCE_MS);
    const isOverdue = nowMs >= giveUpAtMs;
    this.#wakeAt(isOverdue ? lightAtMs : Math.min(lightAtMs, giveUpAtMs), () => this.#check());
    if (isOverdue) this.#onSilence(opening);
  }

  #onSilence(opening: Opening): void {
    if (this.isConnected) {
      if (opening.answers) this.#become("fell-silent");
    } else if (opening.answers) {
      // Windows never says that a module has been switched off. Only dialling again finds it.
      this.#reopenSoon();
    } else if (opening.bytesSinceHeard < NOISE_BYTES) {
      this.#become("silent");
    }
  }

  /** Sends an `LED` line if one is due, and gives the time of the next. */
  #light(opening: Opening, nowMs: number): number {
    const colour = this.listener.colour();
    const dueAtMs = ({ atMs, isAnswered }: Sent) =>
      atMs + (opening.answers && !isAnswered ? RESEND_MS : KEEP_ALIVE_MS);
    if (opening.sent?.colour !== colour || nowMs >= dueAtMs(opening.sent)) {
      opening.sent = { colour, atMs: nowMs, isAnswered: false };
      this.#port?.write(ledLine(colour));
    }
    return dueAtMs(opening.sent);
  }

  #wakeAt(atMs: number, call: () => void): void {
    this.#cancelTimer();
    this.#cancelTimer = this.clock.callAt(atMs, call);
  }

  #become(condition: "connected" | Trouble): void {
    const trouble = condition === "connected" ? null : condition;
    if (this.trouble === trouble && this.isConnected === !trouble) return;
    this.isConnected = !trouble;
    this.trouble = trouble;
    this.listener.changed();
  }
}
