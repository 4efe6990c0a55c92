// The game's WebAssembly, with types. src/boundary.rs is the other side.

import { download } from "./page.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Map<string, Bytes>} Files By their paths in the data folder. */
/** @typedef {{frameMillis: number, crankAngle: number, isDocked: boolean, caption: string}} Status */
/** @typedef {{teams: [string, string], winner: string | null, date: string | null}} SheetHeading */
/** @typedef {{degrees?: number, pixels?: number, notches?: number}} CrankMove Back is positive. */
/** @typedef {{put(path: string, bytes: Bytes): boolean, remove(path: string): void}} Mirror */

const FILE = "kubb.wasm.gz";
const decoder = new TextDecoder();
const encoder = new TextEncoder();
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Game {
  /** @type {Record<string, (...numbers: number[]) => number>} */
  #functions;
  /** @type {WebAssembly.Memory} */
  #memory;
  /** After a panic nothing more is run, so that nothing broken is saved. @type {Error | undefined} */
  panic;

  /** @param {Mirror} storage */
  static async load(storage) {
    /** @type {(start: number, length: number) => string} */
    const path = (start, length) => decoder.decode(game.#copy(start, length));
    /** @type {Record<string, (...numbers: number[]) => unknown>} */
    const imports = {
      put: (name, letters, start, length) =>
        storage.put(path(name, letters), game.#copy(start, length)),
      remove: (name, letters) => storage.remove(path(name, letters)),
    };
    /** @param {Bytes} file */
    const build = async (file) =>
      WebAssembly.instantiate(await unpacked(file), { storage: imports });
    const built = await build(await download(FILE)).catch((error) => {
      throw new Error(`${FILE} is damaged, or this browser is too old for it. ${error.message}`);
    });
    const game = new Game(built.instance.exports);
    return game;
  }

  /** @param {WebAssembly.Exports} exports */
  constructor({ memory, ...functions }) {
    this.#memory = /** @type {WebAssembly.Memory} */ (memory);
    this.#functions = /** @type {Record<string, () => number>} */ (functions);
  }

  /** @param {Files} files */
  launch(files) {
    this.#call("launch", lessMotion.matches, ...[...files].flat());
  }

  /** @param {string} path */
  forgetFile(path) {
    this.#call("forget_file", path);
  }

  /** @param {string} name */
  openAt(name) {
    this.#call("open_at", name);
  }

  /** @param {string} script */
  runScript(script) {
    this.#call("run_script", script);
  }

  /**
   * @param {string} key
   * @param {boolean} isDown
   */
  setKey(key, isDown) {
    this.#call("set_key", key, isDown);
  }

  /** @param {CrankMove} move */
  moveCrank({ degrees = 0, pixels = 0, notches = 0 }) {
    this.#call("move_crank", degrees, pixels, notches);
  }

  /**
   * @param {boolean} isHeard
   * @returns {Status}
   */
  advance(isHeard) {
    const now = new Date();
    const [seconds, zone] = [now.getTime() / 1000, -60 * now.getTimezoneOffset()];
    return json(this.#call("advance", seconds, zone, lessMotion.matches, isHeard));
  }

  /** A byte for each pixel, 1 for white, or none if the picture has not changed. */
  newPicture() {
    return this.#call("new_picture");
  }

  /**
   * @param {number} count
   * @param {number} rate
   */
  mix(count, rate) {
    return new Float32Array(this.#call("mix", count, rate).buffer);
  }

  /** @returns {string[]} Their paths, the most urgent first. */
  missingSounds() {
    return json(this.#call("missing_sounds"));
  }

  /**
   * @param {string} path
   * @param {Bytes} file
   */
  addSound(path, file) {
    this.#call("add_sound", path, file);
  }

  /**
   * @param {Bytes} sheet
   * @returns {SheetHeading | null}
   */
  sheetHeading(sheet) {
    return json(this.#call("sheet_heading", sheet));
  }

  /** @param {Files} files */
  zip(files) {
    return this.#call("zip", ...[...files].flat());
  }

  /**
   * @param {string} name
   * @param {...(string | Bytes | number | boolean)} values
   * @returns {Bytes} The reply.
   */
  #call(name, ...values) {
    if (this.panic) throw this.panic;
    const { argument, reply_start, reply_length } = this.#functions;
    const reply = () => this.#copy(reply_start(), reply_length());
    const numbers = [];
    for (const value of values) {
      if (typeof value === "number" || typeof value === "boolean") {
        numbers.push(Number(value));
        continue;
      }
      const bytes = typeof value === "string" ? encoder.encode(value) : value;
      // Making room may move the memory, so its buffer is taken afterwards.
      const start = argument(bytes.length);
      new Uint8Array(this.#memory.buffer).set(bytes, start);
    }
    try {
      if (this.#functions[name](...numbers)) return reply();
    } catch (trap) {
      this.panic = new Error(decoder.decode(reply()) || String(trap));
      throw this.panic;
    }
    throw new Error(decoder.decode(reply()));
  }

  /**
   * @param {number} start
   * @param {number} length
   */
  #copy(start, length) {
    return new Uint8Array(this.#memory.buffer, start, length).slice();
  }
}

/** Some servers have the browser unpack a .gz on the way. @param {Bytes} file */
async function unpacked(file) {
  const isGzip = file[0] === 0x1f && file[1] === 0x8b;
  if (!isGzip) return file;
  const stream = new Blob([file]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** @param {Bytes} bytes */
function json(bytes) {
  return JSON.parse(decoder.decode(bytes));
}
