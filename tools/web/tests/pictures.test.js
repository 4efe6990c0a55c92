import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import test from "node:test";

import { PHONE, ROOT, TARGET, visitor } from "./browser.js";

/** @import { Page } from "playwright-core" */
/** @import { Tab } from "./tab.js" */

/** @typedef {{png: string, x: number, y: number, scale: number}} Screenshot In base64, with the picture's place. */

const SCRIPTS = join(TARGET, "scripts");

/**
 * Counts the pixels that are not the ink that a pinned picture has there.
 * @param {Page} page
 * @param {string} name
 * @param {Screenshot} [screenshot] With none, the canvas is read.
 */
async function wrongPixels(page, name, screenshot) {
  /** @param {{pinned: string, screenshot?: Screenshot}} pictures */
  const count = async ({ pinned, screenshot }) => {
    /** @param {string} png */
    const decode = (png) =>
      createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
    /** @type {(image: CanvasImageSource, place?: {x: number, y: number, scale: number}) => ImageData} */
    const read = (image, { x, y, scale } = { x: 0, y: 0, scale: 1 }) => {
      const context = new OffscreenCanvas(400 * scale, 240 * scale).getContext("2d");
      context?.drawImage(image, -x, -y);
      return /** @type {ImageData} */ (context?.getImageData(0, 0, 400 * scale, 240 * scale));
    };
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("picture"));
    const old = read(await decode(pinned));
    const now = read(screenshot ? await decode(screenshot.png) : canvas, screenshot);
    const [scale, reds] = [now.width / old.width, [0x1b, 0xf4]];
    let wrong = 0;
    for (let at = 0; at < now.width * now.height; at++) {
      const [x, y] = [Math.floor((at % now.width) / scale), Math.floor(at / now.width / scale)];
      wrong += Number(now.data[4 * at] !== reds[old.data[4 * (y * old.width + x)] >> 7]);
    }
    return wrong;
  };
  const pinned = await readFile(join(ROOT, `docs/gallery/${name}.png`), "base64");
  return page.evaluate(count, { pinned, screenshot });
}

const scripts = (await readdir(SCRIPTS)).filter((file) => file.endsWith(".play"));
assert(scripts.includes("full-game.play"), "run `cargo xtask record` first");

test("every script puts its pinned pictures on the canvas", async (t) => {
  let shots = 0;
  for (const file of scripts) {
    await t.test(file, async (t) => {
      const tab = await (await visitor(t)).open();
      const parts = (await readFile(join(SCRIPTS, file), "utf8")).split(/^shot (\S+)$/m);
      for (let at = 1; at < parts.length; at += 2, shots++) {
        await tab.play(parts[at - 1]);
        assert.equal(await wrongPixels(tab.page, parts[at]), 0, parts[at]);
      }
    });
  }
  assert(shots > 100, `only ${shots} shots`);
});

/**
 * The most of the picture that is dark in any frame, as the king falls.
 * @param {Tab} tab
 */
async function darkestAtTheKing(tab) {
  const script = await readFile(join(SCRIPTS, "bursts.play"), "utf8");
  const [, before, frames] = /^([^]*)^wait (\d+)\nshot king$/m.exec(script) ?? [];
  await tab.play(before);
  const darkness = () => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("picture"));
    const { data } = /** @type {ImageData} */ (canvas.getContext("2d")?.getImageData(0, 0, 400, 240));
    return data.filter((red, at) => at % 4 === 0 && red < 128).length / (400 * 240);
  };
  await tab.play(`wait ${Math.max(0, Number(frames) - 12)}`);
  let darkest = 0;
  for (let frame = 0; frame < 12; frame++) {
    await tab.play("wait 1");
    darkest = Math.max(darkest, await tab.page.evaluate(darkness));
  }
  return darkest;
}

test("the king's flash is left out for somebody who asks for less motion", async (t) => {
  const usual = await (await visitor(t)).open();
  assert((await darkestAtTheKing(usual)) > 0.5);
  const calm = await (await visitor(t, { reducedMotion: "reduce" })).open();
  assert((await darkestAtTheKing(calm)) < 0.5);
});

const WHOLE_SCALES = [
  { scale: 2, viewport: { width: 1365, height: 651 } },
  { scale: 2, viewport: { width: 1024, height: 700 } },
  { scale: 3, viewport: { width: 1920, height: 900 } },
  { scale: 4, viewport: { width: 1440, height: 790 }, deviceScaleFactor: 2 },
  { scale: 3, viewport: { width: 414, height: 800 }, ...PHONE },
];
for (const { scale, ...device } of WHOLE_SCALES) {
  const { width, height } = device.viewport;
  test(`at ${width} x ${height} each pixel is a sharp square of ${scale}`, async (t) => {
    const tab = await (await visitor(t, device)).open();
    const script = await readFile(join(SCRIPTS, "first-throw.play"), "utf8");
    await tab.play(script.split("shot aim")[0]);
    const density = await tab.page.evaluate(() => devicePixelRatio);
    const box = await tab.box("#picture");
    assert.equal(Math.round(box.width * density), 400 * scale);
    const png = (await tab.page.screenshot()).toString("base64");
    const [x, y] = [box.x, box.y].map((it) => Math.round(it * density));
    assert.equal(await wrongPixels(tab.page, "aim", { png, x, y, scale }), 0);
  });
}

test("the page is lettered in the game's four faces", async (t) => {
  const { page } = await (await visitor(t)).open();
  const load = () =>
    Promise.all([...document.fonts].map(async (face) => (await face.load()).status));
  assert.deepEqual(await page.evaluate(load), Array(4).fill("loaded"));
});

test("at any size the picture and the controls show whole, apart, and large enough", async (t) => {
  const tab = await (await visitor(t, PHONE)).open();
  const parts = ["h1", "nav", "#picture", "#cross", "#buttons", "#switches", "#crank"];
  const sizes = [
    [320, 500],
    [360, 640],
    [390, 664],
    [412, 840],
    [820, 1106],
    [568, 280],
  ];
  for (const [width, height] of [...sizes, [667, 331], [844, 340], [915, 412], [1180, 746]]) {
    await tab.page.setViewportSize({ width, height });
    // A screenshot waits for the layout.
    await tab.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    const boxes = await Promise.all(parts.map((part) => tab.box(part)));
    boxes.forEach((a, index) => {
      const what = `${parts[index]} at ${width} x ${height}`;
      const overhang = Math.max(-a.x, -a.y, a.x + a.width - width, a.y + a.height - height);
      assert(overhang < 0.5, `${what} is cut off`);
      for (const b of boxes.slice(index + 1)) {
        const gap = Math.max(
          a.x - b.x - b.width,
          b.x - a.x - a.width,
          a.y - b.y - b.height,
          b.y - a.y - a.height,
        );
        assert(gap > 0, `${what} overlaps`);
      }
    });
    assert(
      (await tab.box('[data-key="x"]')).width >= 40 && boxes[2].width >= 260,
      `${width} x ${height}`,
    );
  }
});
