import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Status } from "../../shared/game/state.ts";
import type { Grid, Maze } from "../../shared/maze/maze.ts";
import { readReplay, verifyReplay } from "../../shared/replay/replay.ts";
import { Connection } from "../net/connection.ts";
import { Matches } from "../net/matches.ts";
import { RemoteMatch } from "../net/remote_match.ts";
import { Demo } from "../play/demo.ts";
import { Playback } from "../play/playback.ts";
import { Practice } from "../play/practice.ts";
import { randomSeed } from "../play/seed.ts";
import type { Session } from "../play/session.ts";
import type { Library } from "./library.ts";
import { Readout } from "./readout.ts";
import { Selection } from "./selection.ts";
import type { Settings } from "./settings.ts";

/** One that every rule set accepts. */
const RANDOM_MAZE_SIZE = { width: 28, height: 31 };

export type Panel = "scores" | "settings" | "help" | "share" | "editor";

/** `<body data-status>`. */
export type PageStatus = Status | "menu" | "paused" | "reconnecting";

export interface Notice {
  title: string;
  lines: string[];
}

/** What the page is doing, and every way that the player can change it. */
export class App {
  readonly selection: Selection;
  readonly readout = new Readout();
  readonly connection = new Connection((reason) => this.tell("The server said no", reason));
  readonly matches: Matches;
  /** Open over whatever is on stage. */
  readonly panel: Signal<Panel | null> = signal(null);
  readonly notice = signal<Notice | null>(null);
  /** What the editor wants on stage in place of a game. */
  readonly draft = signal<Grid | null>(null);
  readonly #game = signal<Session | null>(null);
  readonly #demo = computed(() => new Demo(this.selection.rules.value, this.selection.maze.value));
  readonly session = computed((): Session => this.#game.value ?? this.#demo.value);
  readonly status = computed(() => this.#status());
  /** The panel that the game on stage was started from, and returns to. */
  #origin: Panel | null = null;

  constructor(readonly settings: Settings, readonly library: Library) {
    this.selection = new Selection(settings, library);
    this.matches = new Matches(this.connection, {
      mazeOf: (text) => library.mazeOf(text),
      onJoined: (match) => {
        // After a reload, "Play again" must still mean this game.
        if (!match.isWatching) this.selection.follow(match.game);
        this.#stage(match);
      },
      onRefused: (reason) => this.tell("No new game", reason),
      onLost: (reason) => {
        this.#stage(null);
        this.tell("No game", reason);
      },
    });
  }

  get isInMenu(): boolean {
    return this.#game.value === null;
  }

  get isWatching(): boolean {
    const session = this.#game.value;
    return session instanceof RemoteMatch && session.isWatching;
  }

  get isFromEditor(): boolean {
    return this.#origin === "editor";
  }

  play(): void {
    if (this.selection.obstacle.value || this.matches.isJoining.value) return;
    this.matches.join("start", this.selection.choice);
  }

  practise(): void {
    if (this.selection.obstacle.value) return;
    this.matches.leave();
    this.#stage(new Practice({ ...this.selection.contest, seed: randomSeed() }));
  }

  playOwnMaze(maze: Maze, fallbackTitle: string): void {
    this.selection.chooseOwnMaze(maze, fallbackTitle);
    this.play();
  }

  async chooseRandomMaze(): Promise<void> {
    const { generateMaze } = await import("../../shared/maze/generate.ts");
    const { width, height } = RANDOM_MAZE_SIZE;
    this.selection.chooseOwnMaze(generateMaze({ width, height, seed: randomSeed() }), "Random");
  }

  restart(): void {
    if (this.session.value instanceof Practice) this.practise();
    else this.play();
  }

  watchReplay(text: string): void {
    const reading = readReplay(text);
    const error = reading.ok ? verifyReplay(reading.replay) : reading.error;
    if (!reading.ok || error) return this.tell("This replay cannot be played", error!);
    this.matches.leave();
    this.#stage(new Playback(reading.replay));
  }

  quit(): void {
    const origin = this.#origin;
    this.matches.leave();
    batch(() => {
      this.#stage(null);
      this.panel.value = origin;
    });
    void this.library.refresh();
  }

  /** Pauses first, so that nothing happens behind the panel. */
  open(panel: Panel): void {
    this.session.value.pause("player");
    this.panel.value = panel;
  }

  /** P, Esc or Start: closes what is on top, or else pauses or resumes. */
  back(): void {
    const session = this.session.value;
    if (this.notice.value) this.notice.value = null;
    else if (this.panel.value) this.panel.value = null;
    else if (session.paused.value) session.resume();
    else session.pause("player");
  }

  switchCamera(): void {
    const { camera } = this.settings.values.value;
    this.settings.change({ camera: camera === "chase" ? "orthographic" : "chase" });
  }

  toggleMute(): void {
    this.settings.change({ muted: !this.settings.values.value.muted });
  }

  tell(title: string, ...lines: string[]): void {
    this.session.value.pause("away");
    this.notice.value = { title, lines };
  }

  #stage(session: Session | null): void {
    if (!session) this.#origin = null;
    else if (this.isInMenu) this.#origin = this.panel.value;
    batch(() => {
      this.#game.value = session;
      this.panel.value = this.notice.value = null;
      if (session) this.readout.show(session.game, session);
    });
    // A reply can come while the tab is hidden, with no event to say so.
    if (document.hidden) session?.pause("away");
  }

  #status(): PageStatus {
    const session = this.#game.value;
    if (!session) return "menu";
    const status = this.readout.status.value;
    if (session.hasEnded.value) return status === "won" ? "won" : "over";
    if (
      session instanceof RemoteMatch && (!this.connection.isUp.value || session.isStarved.value)
    ) {
      return "reconnecting";
    }
    return session.paused.value ? "paused" : status;
  }
}
