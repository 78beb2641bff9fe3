import { drawBelow } from "../../shared/random.ts";
import { hertz } from "./harmony.ts";
import { type Instrument, type InstrumentName, INSTRUMENTS, type Overtone } from "./instruments.ts";

/** After this many time constants a sound is 56 dB down, and can stop without a click. */
export const DECAYS_TO_SILENCE = 6.5;
const HIGHEST_HERTZ = 10_000;
/** Enough for the highest overtone, and half the work of the usual rate. */
export const SAMPLE_RATE = 24_000;
const NOISE_SECONDS = 2;
const VIBRATO_HERTZ = 5;

/** Times are in seconds. */
export interface Note {
  instrument: InstrumentName;
  pitch: number;
  at: number;
  length: number;
  volume: number;
}

/** A source that has been started, and the last node of its chain. */
export interface Voice {
  source: AudioScheduledSourceNode;
  output: AudioNode;
}

/** Turns notes into audio nodes. */
export class Synth {
  readonly #waves = new Map<readonly number[], PeriodicWave>();
  readonly #noise: AudioBuffer;

  constructor(readonly context: BaseAudioContext) {
    const { sampleRate } = context;
    this.#noise = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
    this.#noise.getChannelData(0).set(whiteNoise(0, this.#noise.length));
  }

  /** Each voice stops by itself. */
  voicesOf(note: Note): Voice[] {
    const instrument: Instrument = INSTRUMENTS[note.instrument];
    return instrument.overtones
      .filter(({ ratio }) => hertz(note.pitch) * ratio < HIGHEST_HERTZ)
      .map((overtone) => this.#voice(note, instrument, overtone));
  }

  oscillator(frequency: number, harmonics?: readonly number[]): OscillatorNode {
    const oscillator = new OscillatorNode(this.context, { frequency });
    if (harmonics) oscillator.setPeriodicWave(this.#wave(harmonics));
    // A step in pitch every 128 samples is as smooth to the ear, and far cheaper.
    oscillator.frequency.automationRate = oscillator.detune.automationRate = "k-rate";
    return oscillator;
  }

  #voice(note: Note, instrument: Instrument, { ratio, level, decay, wave }: Overtone): Voice {
    const { attack, held } = instrument;
    const frequency = hertz(note.pitch) * ratio;
    const peak = note.volume * level;
    const output = new GainNode(this.context, { gain: 0 });
    const isHeld = held && wave !== "noise";
    output.gain.setValueAtTime(0, note.at)
      .linearRampToValueAtTime(peak, note.at + attack)
      .setTargetAtTime(isHeld ? peak * held.share : 0, note.at + attack, decay);
    let stopAt = note.at + attack + decay * DECAYS_TO_SILENCE;
    if (isHeld) {
      const releaseAt = note.at + Math.max(note.length, 1.1 * attack);
      output.gain.setTargetAtTime(0, releaseAt, held.release / DECAYS_TO_SILENCE);
      stopAt = releaseAt + held.release;
    }
    const source = wave === "noise"
      ? this.#startNoise(note, frequency, output)
      : this.#startTone(note, instrument, this.oscillator(frequency, wave), output);
    source.stop(stopAt);
    return { source, output };
  }

  #startNoise({ at }: Note, frequency: number, output: AudioNode): AudioScheduledSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true });
    source.connect(new BiquadFilterNode(this.context, { type: "bandpass", frequency, Q: 1.5 }))
      .connect(output);
    // Each stroke takes another stretch of the noise, so that no two are alike.
    source.start(at, at % NOISE_SECONDS);
    return source;
  }

  #startTone(
    { at, length }: Note,
    { bend, vibrato }: Instrument,
    source: OscillatorNode,
    output: AudioNode,
  ): AudioScheduledSourceNode {
    const { detune } = source;
    if (bend) {
      detune.value = 100 * bend.from;
      detune.setValueAtTime(100 * bend.from, at).linearRampToValueAtTime(0, at + bend.seconds);
    }
    // As a player would, it begins straight and wavers only on a long note.
    for (let swing = 2; vibrato && swing < 2 * VIBRATO_HERTZ * length; swing++) {
      const cents = (-1) ** swing * vibrato * Math.min(1, (swing - 2) / 3);
      detune.linearRampToValueAtTime(cents, at + swing / (2 * VIBRATO_HERTZ));
    }
    source.connect(output);
    source.start(at);
    return source;
  }

  #wave(harmonics: readonly number[]): PeriodicWave {
    const wave = this.#waves.get(harmonics) ??
      new PeriodicWave(this.context, { imag: [0, ...harmonics] });
    this.#waves.set(harmonics, wave);
    return wave;
  }
}

/** From -1 to 1. It is seeded, so that a game sounds the same each time it is rendered. */
export function whiteNoise(seed: number, length: number): Float32Array {
  return new Float32Array(length).map((_, index) => drawBelow(seed, index, 2001) / 1000 - 1);
}
