// The data folder, in localStorage: a write there is done when the call returns, so even the
// last one of a closing tab is kept, and the game learns at once if it fails.

import { notify } from "./page.js";

/** @import { Bytes, Files } from "./game.js" */

/** Each file is kept in base64, under this and its path. */
const FOLDER = "dev.kubbrs.throwingwood/";
/** Names the tab that plays. */
const PLAYING_TAB = "dev.kubbrs.throwingwood:tab";
const BLOCKED =
  "Not saving: this browser blocks storage for this site. " +
  "Allow its site data or cookies, and reload.";
const FULL =
  "Not saving: this site's storage is full. Earlier saves are safe. " +
  "Download and delete some score sheets.";

export class Saves {
  /** Called when another tab has taken over, or has written. */
  onOtherTab = () => {};
  #storage = openStorage();
  /** Of a fixed length, so that it fits in place of the last even when the storage is full. */
  #tab = Math.random().toFixed(16);
  /** What the storage held when this tab last loaded or wrote. @type {Map<string, string>} */
  #known = new Map();
  #isFailing = false;
  #isFailureShown = false;

  constructor() {
    if (!this.#storage) notify("saves", BLOCKED);
    addEventListener("storage", () => this.onOtherTab());
    addEventListener("beforeunload", (event) => {
      if (this.holdsUnsavedPlay) event.preventDefault();
    });
  }

  get isTakenOver() {
    return (this.#storage?.getItem(PLAYING_TAB) ?? this.#tab) !== this.#tab;
  }

  /** Whether another tab has written something that this one has not loaded. */
  get isBehind() {
    return [...this.#stored()].some(([path, text]) => this.#known.get(path) !== text);
  }

  /** Whether this tab has play that it could not save, and could still go on from. */
  get holdsUnsavedPlay() {
    return this.#isFailing && !this.isBehind;
  }

  takeOver() {
    try {
      this.#storage?.setItem(PLAYING_TAB, this.#tab);
    } catch {
      this.#storage?.removeItem(PLAYING_TAB);
    }
  }

  /** For a launch: what it gives may then be written over. */
  load() {
    this.#known = this.#stored();
    return decoded(this.#known);
  }

  /** For a download. */
  copy() {
    return decoded(this.#stored());
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   */
  put(path, bytes) {
    if (this.isBehind) {
      queueMicrotask(this.onOtherTab);
      return false;
    }
    const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    this.#isFailing = true;
    if (!this.#storage) return false;
    try {
      this.#storage.setItem(FOLDER + path, text);
      this.#known.set(path, text);
      this.#isFailing = false;
    } catch {
      // It is reported below.
    }
    // A save is several writes, and only the last says how it went.
    queueMicrotask(() => this.#report());
    return !this.#isFailing;
  }

  /** @param {string} path */
  remove(path) {
    this.#storage?.removeItem(FOLDER + path);
    this.#known.delete(path);
  }

  #report() {
    if (this.#isFailureShown !== this.#isFailing) notify("saves", this.#isFailing ? FULL : null);
    this.#isFailureShown = this.#isFailing;
  }

  /** @returns {Map<string, string>} */
  #stored() {
    const entries = Object.entries(this.#storage ?? {}).filter(([key]) => key.startsWith(FOLDER));
    return new Map(entries.map(([key, text]) => [key.slice(FOLDER.length), text]));
  }
}

/** @returns {Storage | null} */
function openStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/**
 * @param {Map<string, string>} stored
 * @returns {Files}
 */
function decoded(stored) {
  /** @param {string} text */
  const bytes = (text) => {
    try {
      return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    } catch {
      // The game finds it damaged, and keeps it aside.
      return new TextEncoder().encode(text);
    }
  };
  return new Map([...stored.keys()].sort().map((path) => [path, bytes(stored.get(path) ?? "")]));
}
