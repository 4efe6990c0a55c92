// Plays the game's mixer, and fetches the files that it lacks.
//
// Short buffers are queued end to end. A worklet would not run on a plain http:// address.

import { download, notify } from "./page.js";

/** @import { Game } from "./game.js" */

/** Seconds of sound kept queued. It grows when the queue runs dry, and slowly shrinks again. */
const [LEAST_LEAD, MOST_LEAD, LEAD_GROWTH, LEAD_DECAY] = [0.04, 0.25, 1.5, 0.9995];
/** Milliseconds. */
const [LOOK_EVERY, RETRY_AFTER] = [200, 20_000];

export class Sound {
  #game;
  /** @type {AudioContext | undefined} */
  #context;
  #lead = LEAST_LEAD;
  /** The sample at which the queue ends. @type {number | undefined} */
  #end;
  #lookedAt = -Infinity;
  /** @type {Set<string>} */
  #asked = new Set();
  /** @type {Set<string>} */
  #failed = new Set();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    // A browser allows sound only after a gesture, and a phone call takes the leave away again.
    for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
  }

  get isHeard() {
    return this.#context?.state === "running";
  }

  /** Call it at each refresh of the monitor. @param {number} now */
  keepUp(now) {
    if (now - this.#lookedAt >= LOOK_EVERY) {
      this.#lookedAt = now;
      for (const path of this.#game.missingSounds()) {
        if (!this.#asked.has(path)) this.#fetch(path);
      }
    }
    if (this.#context && this.isHeard) this.#queue(this.#context);
    else this.rest();
  }

  /** The queue is meant to run dry. */
  rest() {
    this.#end = undefined;
  }

  #wake() {
    this.#context ??= globalThis.AudioContext && new AudioContext();
    if (!this.isHeard) this.#context?.resume();
  }

  /** @param {AudioContext} context */
  #queue(context) {
    const rate = context.sampleRate;
    const soonest = Math.ceil((context.currentTime + context.baseLatency) * rate);
    const ranDry = this.#end !== undefined && this.#end < soonest;
    const lead = this.#lead * (ranDry ? LEAD_GROWTH : LEAD_DECAY);
    this.#lead = Math.min(Math.max(lead, LEAST_LEAD), MOST_LEAD);
    const start = Math.max(this.#end ?? 0, soonest);
    const count = soonest + Math.round(this.#lead * rate) - start;
    if (count <= 0) return;
    const source = context.createBufferSource();
    const buffer = context.createBuffer(1, count, rate);
    buffer.getChannelData(0).set(this.#game.mix(count, rate));
    source.buffer = buffer;
    source.connect(context.destination);
    source.start(start / rate);
    this.#end = start + count;
  }

  /** @param {string} path */
  async #fetch(path) {
    this.#asked.add(path);
    try {
      this.#game.addSound(path, await download(path));
      if (this.#failed.delete(path) && this.#failed.size === 0) notify("sound", null);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (this.#failed.size === 0) notify("sound", `Some sound will not play. ${message}`);
      this.#failed.add(path);
      setTimeout(() => this.#asked.delete(path), RETRY_AFTER);
    }
  }
}
