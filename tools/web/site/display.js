// The canvas, and how large it is drawn.

import { element } from "./page.js";

const [WIDTH, HEIGHT] = [400, 240];
/** Black and white, as in style.css, with the red byte lowest. */
const INKS = [0xff15191b, 0xffe2eef4];
/** On a dense screen, a whole scale is kept only if it gives this share of the room or this width. */
const [LEAST_SHARE, LEAST_WIDTH] = [0.85, 600];

export class Display {
  #canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  #image = new ImageData(WIDTH, HEIGHT);
  #original = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(element("room"));
    this.#followDensity();
  }

  /** How many of the page's pixels one of the game's covers. */
  get zoom() {
    return this.#canvas.getBoundingClientRect().height / HEIGHT;
  }

  /** @param {Uint8Array} pixels 1 for white. With none, the picture stays. */
  show(pixels) {
    if (pixels.length === 0) return;
    const colours = new Uint32Array(this.#image.data.buffer);
    for (let at = 0; at < pixels.length; at++) colours[at] = INKS[pixels[at]];
    this.#original.getContext("2d")?.putImageData(this.#image, 0, 0);
    this.#enlarge();
  }

  /** @param {string} caption For a screen reader. */
  describe(caption) {
    if (this.#canvas.getAttribute("aria-label") !== caption) {
      this.#canvas.setAttribute("aria-label", caption);
    }
  }

  /** The window may move to another monitor and keep its size. */
  #followDensity() {
    this.#fit();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", () => this.#followDensity(), { once: true });
  }

  /** Scales are in the monitor's own pixels. */
  #fit() {
    const room = element("room").getBoundingClientRect();
    const most = Math.max(
      0.1,
      Math.min(room.width / WIDTH, room.height / HEIGHT) * devicePixelRatio,
    );
    const whole = Math.floor(most);
    const isLargeEnough =
      whole / most >= LEAST_SHARE || (whole * WIDTH) / devicePixelRatio >= LEAST_WIDTH;
    const isWhole = whole >= 1 && (devicePixelRatio < 2 || isLargeEnough);
    // Shrinking smoothly from the next whole scale keeps pixels even, and their edges sharp.
    const drawn = isWhole ? 1 : Math.ceil(most);
    const shown = (isWhole ? whole : most) / devicePixelRatio;
    Object.assign(this.#canvas, { width: WIDTH * drawn, height: HEIGHT * drawn });
    Object.assign(this.#canvas.style, {
      width: `${WIDTH * shown}px`,
      height: `${HEIGHT * shown}px`,
      imageRendering: isWhole ? "pixelated" : "auto",
    });
    this.#enlarge();
  }

  #enlarge() {
    const context = this.#canvas.getContext("2d");
    if (!context) throw new Error("This browser will not draw on a canvas.");
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#original, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}
