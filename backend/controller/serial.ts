/** Why a port would not open, or has closed. */
export type PortFault = "missing" | "denied" | "busy" | "not-serial" | "hung-up";

/** None of these is called before `open` returns, or after `close`. */
export interface PortListener {
  opened(): void;
  /** One character for each byte. */
  received(text: string): void;
  closed(fault: PortFault): void;
}

export interface Port {
  /** Never waits. What the port cannot take at once is dropped. */
  write(text: string): void;
  close(): void;
}

export interface ListedPort {
  name: string;
  /**
   * `controller` and `bluetooth` are tried unasked. Only the first is expected to answer: the other
   * may be a headset, so its failures are not worth a word.
   */
  kind: "controller" | "bluetooth" | "other";
}

export interface Listing {
  ports: ListedPort[];
  /** The address of an HC-05 that is paired but has no port yet. */
  unbound?: string;
}

/** One system's serial ports. */
export interface Serial {
  system: "linux" | "darwin" | "windows";
  /** How long to wait between listings, and between tries of a port. */
  retryMs: number;
  /** Opens nothing. */
  list(signal: AbortSignal): Promise<Listing>;
  open(name: string, listener: PortListener): Port;
}
