import assert from "node:assert/strict";
import test from "node:test";

import { PHONE, visitor } from "./browser.js";

/** @import { Point, Tab } from "./tab.js" */

const PITCH = "?open=open-pitch";
const PORTRAIT = { ...PHONE, viewport: { width: 390, height: 664 } };
const LANDSCAPE = { ...PHONE, viewport: { width: 844, height: 340 } };
const AT_REST = /^aiming.*WIND BACK/;

/**
 * Winds back for half a second, holds, and flicks in a fifth of one.
 * @param {Tab} tab
 * @param {(degrees: number) => Promise<unknown>} moveTo
 * @param {number} [end] Where the hand stops.
 */
async function swing(tab, moveTo, end = -40) {
  const step = 1000 / tab.hertz;
  for (let at = 0; at < 96; at += 0.2 * step) await moveTo(at).then(() => tab.pass(step));
  await tab.reach(/FLICK/, 500);
  for (let at = 96; at > end; at -= 0.6 * step) await moveTo(at).then(() => tab.pass(step));
}

/** @param {Tab} tab */
const mouseOf = (tab) => (/** @type {Point} */ to) => tab.page.mouse.move(to.x, to.y);

/** @type {(tab: Tab, selector: string) => Promise<Point>} */
const middleOf = async (tab, selector) => (await tab.round(selector, 0))(0);

test("keys work the menus, throw, dock, and open the System Menu", async (t) => {
  const tab = await (await visitor(t)).open();
  await tab.reach(/^lesson offer/);
  await tab.press("Z");
  await tab.reach(/^title/);
  await tab.choose("CLUBHOUSE");
  await tab.reach(/^clubhouse/i);
  await tab.press("Backspace");
  await tab.find("QUICK GAME");
  await tab.press("Escape");
  await tab.reach(/^System Menu/);
  await tab.press("Enter");
  await tab.reach(/^title/);

  const pitch = await (await visitor(t)).open(PITCH);
  await pitch.reach(AT_REST);
  await pitch.throwByKeys();
  await pitch.reach(AT_REST, 15_000);
  await pitch.press("d");
  assert.equal(await pitch.page.textContent("#dock"), "Undock");
});

for (const hertz of [30, 60, 144]) {
  test(`the mouse throws with the dial on a ${hertz} Hz monitor`, async (t) => {
    const tab = await (await visitor(t)).open(PITCH);
    tab.hertz = hertz;
    await tab.reach(AT_REST);
    const [dial, moveTo] = [await tab.round("#dial"), mouseOf(tab)];
    await moveTo(dial(0));
    await tab.page.mouse.down();
    await swing(tab, (degrees) => moveTo(dial(degrees)));
    await tab.reach(/^flight/);
  });

  test(`a ${hertz} Hz monitor gets 30 frames a second at rest, and 50 in a swing`, async (t) => {
    const tab = await (await visitor(t)).open(PITCH);
    tab.hertz = hertz;
    await tab.reach(AT_REST);
    // The page asks for the time zone once in each frame.
    const frames = await tab.page.evaluateHandle(() => {
      const frames = { count: 0 };
      Date.prototype.getTimezoneOffset = () => (frames.count++, 0);
      return frames;
    });
    const rate = async () => {
      await frames.evaluate((frames) => (frames.count = 0));
      await tab.pass(4000);
      return Math.round((await frames.evaluate((frames) => frames.count)) / 4);
    };
    assert.equal(await rate(), 30);
    await tab.page.keyboard.down("s");
    await tab.pass(1000);
    await tab.page.keyboard.up("s");
    assert.equal(await rate(), 50);
  });
}

test("a drag on the picture throws, and so does the wheel", async (t) => {
  const tab = await (await visitor(t)).open(PITCH);
  await tab.reach(AT_REST);
  const { x, y, height } = await tab.box("#picture");
  /** @param {number} degrees */
  const moveTo = (degrees) => tab.page.mouse.move(x + 50, y + 80 + (degrees * height) / 180);
  await moveTo(0);
  await tab.page.mouse.down();
  await swing(tab, moveTo);
  await tab.page.mouse.up();
  await tab.reach(/^flight/);

  await tab.reach(AT_REST, 15_000);
  const wheel = await tab.page.evaluateHandle(() => {
    const wheel = { notches: 0 };
    addEventListener("wheel", () => wheel.notches++);
    return wheel;
  });
  const notches = [...Array(14).fill(1), ...Array(5).fill(-1)];
  for (const [index, way] of notches.entries()) {
    await tab.page.mouse.wheel(0, 100 * way);
    // The browser hands a wheel's event over later.
    while ((await wheel.evaluate((wheel) => wheel.notches)) <= index);
    await tab.pass(index === 13 ? 500 : way > 0 ? 80 : 30);
  }
  await tab.reach(/^flight/);
});

for (const [name, phone] of Object.entries({ upright: PORTRAIT, sideways: LANDSCAPE })) {
  test(`on a phone held ${name}, a thumb throws while another holds a button`, async (t) => {
    const tab = await (await visitor(t, phone)).open(PITCH);
    await tab.reach(AT_REST);
    const [touch, dial] = [await tab.fingers(), await tab.round("#dial")];
    const left = await middleOf(tab, '[data-key="arrowleft"]');
    await touch({ 0: left });
    await touch({ 0: left, 1: dial(0) });
    await swing(tab, (degrees) => touch({ 0: left, 1: dial(degrees) }));
    await tab.reach(/^flight/);
    await touch({ 0: left });
    assert.equal(await tab.page.locator(".down").getAttribute("aria-label"), "Left");
    await touch({});
    assert.equal(await tab.page.locator(".down").count(), 0);
  });

  test(`on a phone held ${name}, a pinch or a swipe moves nothing`, async (t) => {
    const tab = await (await visitor(t, phone)).open();
    const touch = await tab.fingers();
    for (const part of ["h1", "#picture", "#switches", "#crank p"]) {
      const { x, y } = await middleOf(tab, part);
      for (let apart = 4; apart < 40; apart += 8)
        await touch({ 0: { x: x - apart, y }, 1: { x: x + apart, y } });
      await touch({});
      for (let up = 0; up < 20; up += 4) await touch({ 0: { x, y: y - up } });
      await touch({});
    }
    const view = () => [visualViewport?.scale, visualViewport?.pageLeft, visualViewport?.pageTop];
    assert.deepEqual(await tab.page.evaluate(view), [1, 0, 0]);
  });
}

test("a thumb that lifts early in its flick still throws", async (t) => {
  const tab = await (await visitor(t, PORTRAIT)).open(PITCH);
  await tab.reach(AT_REST);
  const [touch, dial] = [await tab.fingers(), await tab.round("#dial")];
  await swing(tab, (degrees) => touch({ 0: dial(degrees) }), 50);
  await touch({});
  await tab.reach(/^flight/);
});

test("a phone's buttons work the menus, and throw with the crank docked", async (t) => {
  const person = await visitor(t, PORTRAIT);
  let tab = await person.open();
  let touch = await tab.fingers();
  /** @type {(name: string, millis?: number) => Promise<void>} */
  const tap = async (name, millis = 0) => {
    await touch({ 0: await middleOf(tab, `role=button[name="${name}"s]`) });
    if (millis > 0) await tab.pass(millis);
    await touch({});
    await tab.pass(100);
  };
  await tab.reach(/^lesson offer/);
  await tap("B");
  await tab.reach(/^title: QUICK GAME/);
  await tab.pass(500);
  await tap("Up");
  await tab.reach(/^title: CLUBHOUSE/);
  await tap("Menu");
  await tab.reach(/^System Menu/);
  await tap("A");
  await tab.reach(/^title/);

  tab = await person.open(PITCH);
  touch = await tab.fingers();
  await tab.reach(AT_REST);
  await tap("Dock");
  await tap("A", 1200);
  await tab.pass(400);
  await tap("A");
  await tab.reach(/^flight/);
  await touch({ 0: await middleOf(tab, "#dial") });
  await tab.pass(100);
  assert.equal(await tab.page.textContent("#dock"), "Dock");
});

test("the help holds the game, and gives the keys back", async (t) => {
  const tab = await (await visitor(t)).open(PITCH);
  await tab.reach(AT_REST);
  await tab.throwByKeys();
  await tab.click("#open-help");
  await tab.pass(15_000);
  assert.match(await tab.caption(), /^flight/);
  await tab.closeDialog();
  await tab.reach(AT_REST, 15_000);
  await tab.throwByKeys();
});
