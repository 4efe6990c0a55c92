// When the game runs, and when it is told to save.
//
// One tab plays at a time: the last that was opened, or in which PLAY HERE was pressed. The one
// before it saves and stops. No write goes over one that its tab has not loaded: see saves.js.

import { element } from "./page.js";

/** @import { Game } from "./game.js" */
/** @import { Input } from "./input.js" */
/** @import { Saves } from "./saves.js" */

export class Session {
  #game;
  #saves;
  #input;
  #onLaunch;
  /** @type {"not launched" | "running" | "locked"} */
  #state = "not launched";

  /**
   * @param {Game} game
   * @param {Saves} saves
   * @param {Input} input
   * @param {() => void} onLaunch
   */
  constructor(game, saves, input, onLaunch) {
    this.#game = game;
    this.#saves = saves;
    this.#input = input;
    this.#onLaunch = onLaunch;
    saves.onOtherTab = () => this.review();
    document.addEventListener("visibilitychange", () => this.review());
    addEventListener("pageshow", () => this.review());
    addEventListener("pagehide", () => this.#end());
    // The next thing may be another window on the same saves.
    addEventListener("blur", () => {
      this.#lock();
      this.review();
    });
    element("play-here").onclick = () => {
      saves.takeOver();
      element("play-here").blur();
      this.review();
    };
    this.review();
  }

  get isRunning() {
    return this.#state === "running";
  }

  /** Brings the game into line with the page and the other tabs. */
  review() {
    if (this.#game.panic) return;
    // A tab that opens in the background leaves the one in play alone.
    if (document.hidden) return this.#lock();
    if (this.#state === "not launched") this.#saves.takeOver();
    const [card, { isTakenOver }] = [element("elsewhere"), this.#saves];
    if (card.hidden === isTakenOver) {
      card.hidden = !isTakenOver;
      if (isTakenOver) element("play-here").focus();
    }
    if (isTakenOver) {
      this.#lock();
      element("handed-over").hidden = this.#saves.holdsUnsavedPlay;
      element("held-back").hidden = !this.#saves.holdsUnsavedPlay;
      return;
    }
    if (this.#state === "not launched" || this.#saves.isBehind) this.#launch();
    if (document.querySelector("dialog[open]")) return this.#lock();
    if (this.#state === "locked") {
      this.#game.runScript("event unlock");
      this.#enter("running");
    }
  }

  #launch() {
    this.#game.launch(this.#saves.load());
    this.#enter("running");
    this.#onLaunch();
  }

  /** As when a Playdate is locked, the game saves everything, a throw in the air included. */
  #lock() {
    if (!this.isRunning || this.#game.panic) return;
    this.#enter("locked");
    this.#game.runScript("event lock");
  }

  /** The browser may yet bring the page back, which then launches again. */
  #end() {
    if (this.#state === "not launched" || this.#saves.isTakenOver || this.#game.panic) return;
    this.#enter("not launched");
    this.#game.runScript("event terminate");
  }

  /** @param {"not launched" | "running" | "locked"} state */
  #enter(state) {
    this.#state = state;
    this.#input.isListening = this.isRunning;
  }
}
