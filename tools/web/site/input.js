// What the player has done, and when. Each frame gets what happened before its own time, so a
// swing reads the same at any rate of the monitor.

/** @import { CrankMove, Game } from "./game.js" */

export class Input {
  #game;
  #isListening = false;
  /** @type {{time: number, deed: () => void}[]} */
  #waiting = [];
  /** The key that each finger, or each key of the keyboard, holds. @type {Map<string, string>} */
  #held = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  get isListening() {
    return this.#isListening;
  }

  set isListening(isListening) {
    this.#isListening = isListening;
    this.releaseAll();
    this.deliverUpTo(Infinity);
  }

  /**
   * @param {string} holder
   * @param {string | undefined} key With none, it lets go.
   * @param {number} time
   */
  hold(holder, key, time) {
    const before = this.#keys();
    if (key && this.#isListening) this.#held.set(holder, key);
    else this.#held.delete(holder);
    const after = this.#keys();
    for (const changed of new Set([...before, ...after])) {
      const isDown = after.has(changed);
      if (before.has(changed) === isDown) continue;
      this.#queue(() => this.#game.setKey(changed, isDown), time, 0);
      document.querySelector(`[data-key="${changed}"]`)?.classList.toggle("down", isDown);
    }
  }

  /**
   * @param {string} key
   * @param {number} time
   */
  tap(key, time) {
    this.hold("tap", key, time);
    this.hold("tap", undefined, time);
  }

  /** For a loss of focus, after which a key that comes up is never reported. */
  releaseAll() {
    for (const holder of this.#held.keys()) this.hold(holder, undefined, performance.now());
  }

  /**
   * @param {CrankMove} move
   * @param {number} time
   * @param {number} [delay]
   */
  moveCrank(move, time, delay = 0) {
    if (this.#isListening) this.#queue(() => this.#game.moveCrank(move), time, delay);
  }

  /** @param {number} time */
  deliverUpTo(time) {
    const due = this.#waiting.filter((it) => it.time <= time);
    this.#waiting = this.#waiting.filter((it) => it.time > time);
    due.forEach(({ deed }) => deed());
  }

  /**
   * @param {() => void} deed
   * @param {number} time
   * @param {number} delay
   */
  #queue(deed, time, delay) {
    // If the events' clock ever ran ahead of the frames', all input would wait for it.
    this.#waiting.push({ time: Math.min(time, performance.now()) + delay, deed });
  }

  #keys() {
    return new Set(this.#held.values());
  }
}
