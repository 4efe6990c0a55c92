// A tab whose time passes only when the test says, so that a slow machine plays the same game.
// Keys, mouse and fingers are the browser's real events.

import assert from "node:assert/strict";

/** @import { Page } from "playwright-core" */

/** @typedef {{refresh(count: number, hertz: number): Promise<void>, playScript(script: string): void}} TestPage */
/** @typedef {{x: number, y: number}} Point */

function installMonitor() {
  let now = 0;
  /** @type {FrameRequestCallback[]} */
  let waiting = [];
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  /** @type {TestPage["refresh"]} */
  const refresh = async (count, hertz) => {
    while (count-- > 0) {
      now += 1000 / hertz;
      waiting.splice(0).forEach((callback) => callback(now));
      // The page's loop goes on in microtasks, which all run before this message comes.
      const { port1, port2 } = new MessageChannel();
      await new Promise((done) => ((port1.onmessage = done), port2.postMessage(0)));
    }
  };
  Object.assign(globalThis, { refresh });
}

export class Tab {
  hertz = 60;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {Page} page
   * @param {string} address
   */
  static async open(page, address) {
    await page.addInitScript(installMonitor);
    await page.goto(address);
    return new Tab(page).#started();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  async #started() {
    await this.page.waitForFunction(() => "playScript" in globalThis, null, { polling: 20 });
    return this;
  }

  /** @param {number} millis */
  async pass(millis) {
    const count = Math.max(1, Math.round((millis * this.hertz) / 1000));
    await this.page.evaluate(
      ([count, hertz]) => /** @type {TestPage} */ (Object(globalThis)).refresh(count, hertz),
      [count, this.hertz],
    );
  }

  /** @param {string} script */
  async play(script) {
    await this.page.evaluate(
      (script) => /** @type {TestPage} */ (Object(globalThis)).playScript(script),
      script,
    );
  }

  /** What a screen reader is told: the screen, then its row or prompt. */
  async caption() {
    return (await this.page.getAttribute("#picture", "aria-label")) ?? "";
  }

  /**
   * Plays on until the caption matches.
   * @param {RegExp} wanted
   * @param {number} [millis] Of the game's time.
   */
  async reach(wanted, millis = 1000) {
    for (; millis > 0 && !wanted.test(await this.caption()); millis -= 100) await this.pass(100);
    assert.match(await this.caption(), wanted);
  }

  /** @param {...string} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.pass(200);
    }
  }

  /** Moves a menu's bar to a row, and presses A. @param {string} label */
  async choose(label) {
    await this.find(label);
    await this.press("x");
  }

  /** @param {string} label */
  async find(label) {
    const isThere = async () => (await this.caption()).includes(`: ${label}`);
    for (let rows = 20; rows > 0 && !(await isThere()); rows--) await this.press("ArrowDown");
    assert(await isThere(), `${label} is not in ${await this.caption()}`);
  }

  /** Winds back with S, and throws with Space. */
  async throwByKeys() {
    await this.page.keyboard.down("s");
    await this.pass(1100);
    await this.page.keyboard.up("s");
    await this.page.keyboard.press("Space");
    await this.reach(/^flight/);
  }

  /** @param {string} selector */
  async box(selector) {
    const box = await this.page.locator(selector).boundingBox();
    assert(box, `${selector} does not show`);
    return box;
  }

  /**
   * A place on a control, clockwise from its bottom.
   * @param {string} selector
   * @param {number} [radius] As a share of the control's.
   */
  async round(selector, radius = 0.7) {
    const { x, y, width, height } = await this.box(selector);
    /** @type {(degrees: number) => Point} */
    return (degrees) => ({
      x: x + (width / 2) * (1 - radius * Math.sin((degrees * Math.PI) / 180)),
      y: y + (height / 2) * (1 + radius * Math.cos((degrees * Math.PI) / 180)),
    });
  }

  /** Gives a function that says where all the fingers now are, by their numbers. */
  async fingers() {
    const session = await this.page.context().newCDPSession(this.page);
    /** @type {(Point & {id: number})[]} */
    let before = [];
    /** @param {Record<number, Point>} places */
    return async (places) => {
      const now = Object.entries(places).map(([id, place]) => ({ id: Number(id), ...place }));
      const lifted = before.filter(({ id }) => !(id in places));
      const type =
        lifted.length > 0 ? "touchEnd" : now.length > before.length ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: lifted.length > 0 ? lifted : now,
      });
      before = now;
    };
  }

  /** @param {string} selector */
  async click(selector) {
    const { x, y } = (await this.round(selector, 0))(0);
    await this.page.mouse.click(x, y);
  }

  /** With Esc. The page hears of it later. */
  async closeDialog() {
    const closing = await this.page.evaluateHandle(() => ({
      done: new Promise((done) => addEventListener("close", done, { capture: true })),
    }));
    await this.page.keyboard.press("Escape");
    await closing.evaluate((closing) => closing.done.then(() => {}));
  }

  /**
   * Waits until a part of the page shows this text.
   * @param {string} selector
   * @param {RegExp} text
   */
  async shows(selector, text) {
    /** @param {{selector: string, text: RegExp}} wanted */
    const isShown = ({ selector, text }) => {
      const part = document.querySelector(selector);
      return part?.checkVisibility() && text.test(part.textContent ?? "");
    };
    await this.page.waitForFunction(isShown, { selector, text }, { polling: 20 });
  }

  /** Waits until what another tab has written has reached this one. @param {Tab} other */
  async agreesWith(other) {
    /** @param {[string, string][]} files */
    const hasAll = (files) => files.every(([key, text]) => localStorage[key] === text);
    await this.page.waitForFunction(hasAll, Object.entries(await other.files()), { polling: 20 });
  }

  /** The browser under test never hides a tab, so this says what one would. @param {boolean} isHidden */
  async setHidden(isHidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  /** @returns {Promise<Record<string, string>>} All that the site has stored of the data folder. */
  async files() {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    return Object.fromEntries(entries.filter(([key]) => key.includes("/")));
  }
}
