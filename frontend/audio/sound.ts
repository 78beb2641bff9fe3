import type { Direction } from "../../shared/maze/direction.ts";
import type { View } from "../play/view.ts";
import { BUSES, HUSH_SECONDS, type Volumes } from "./mixer.ts";
import { Soundscape } from "./soundscape.ts";
import { SAMPLE_RATE } from "./synth.ts";

/** Views stop when a game ends. The longest cue is over this long after the last of them. */
const LINGER_MS = 6500;
const SUSPEND_AFTER_MS = 2000 * HUSH_SECONDS;

export interface SoundSettings {
  /** False when the page is muted or hidden. */
  isAllowed: boolean;
  /** False in the menu and in a pause. */
  isGameOn: boolean;
  volumes: Volumes;
}

/** The browser's audio. Its thread runs only while there is something to hear. */
export class Sound {
  #settings: SoundSettings;
  #audio: { context: AudioContext; soundscape: Soundscape } | null = null;
  #isBroken = false;
  #isAwake = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(settings: SoundSettings) {
    this.#settings = settings;
    // Safari starts audio only from within a gesture.
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => this.#isAwake && this.#resume());
    }
  }

  configure(settings: SoundSettings): void {
    const before = this.#settings;
    const { isAllowed, isGameOn, volumes } = this.#settings = settings;
    if (!isAllowed || (before.isGameOn && !isGameOn)) this.#sleep();
    const changed = BUSES.find((bus) => volumes[bus] !== before.volumes[bus]);
    if (!changed) return;
    this.#audio?.soundscape.setVolumes(volumes);
    if (isAllowed) this.#wake()?.sample(changed);
  }

  /** `facing` is the way that the listener looks, or null where there is no one way. */
  play(view: View, facing: Direction | null, hasEnded: boolean): void {
    const { isAllowed, isGameOn, volumes } = this.#settings;
    if (!isAllowed || !isGameOn || volumes.music + volumes.effects === 0) return;
    // The results are drawn again when the window changes, and that is nothing to wake for.
    if (hasEnded && !this.#isAwake) return;
    const soundscape = this.#wake();
    // While the browser holds the clock, notes would pile up and then all sound at once.
    if (this.#audio?.context.state !== "running") return;
    try {
      soundscape?.play(view, facing, hasEnded);
    } catch (error) {
      // This runs within the frame, and a fault in a browser's audio must not stop the picture.
      reportError(error);
      this.#isBroken = true;
      void this.#audio.context.close();
      this.#audio = null;
    }
  }

  /** Null where the browser gives no audio, or not before the player's first gesture. */
  #wake(): Soundscape | null {
    if (this.#isBroken || navigator.userActivation?.hasBeenActive === false) return null;
    try {
      this.#audio ??= openAudio(this.#settings.volumes);
    } catch {
      // The game is whole without sound.
      this.#isBroken = true;
      return null;
    }
    if (!this.#isAwake) this.#resume();
    this.#isAwake = true;
    this.#after(LINGER_MS, () => this.#sleep());
    return this.#audio.soundscape;
  }

  #resume(): void {
    // It is refused where there is no audio device.
    this.#audio?.context.resume().catch(() => {});
  }

  #sleep(): void {
    if (!this.#isAwake) return;
    this.#isAwake = false;
    this.#audio?.soundscape.hush();
    // Stopping the clock before the fade is over would click.
    this.#after(SUSPEND_AFTER_MS, () => this.#audio?.context.suspend().catch(() => {}));
  }

  #after(delayMs: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delayMs);
  }
}

function openAudio(volumes: Volumes): { context: AudioContext; soundscape: Soundscape } {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  const soundscape = new Soundscape(context);
  soundscape.setVolumes(volumes);
  return { context, soundscape };
}
