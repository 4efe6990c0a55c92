// The buttons on the page.

import { element } from "./page.js";
import { followPointers, fromMiddle } from "./pointers.js";

/** @import { Input } from "./input.js" */

/** The share of the D-pad's radius that presses nothing. */
const DEAD_MIDDLE = 0.18;

/** @param {Input} input */
export function followPad(input) {
  /**
   * @param {HTMLElement} target
   * @param {(event: PointerEvent) => string | undefined} keyUnder
   */
  const follow = (target, keyUnder) =>
    followPointers(target, (down) => {
      const holder = `pointer ${down.pointerId}`;
      /** @param {PointerEvent} event */
      const move = (event) => input.hold(holder, keyUnder(event), event.timeStamp);
      move(down);
      return { move, lift: (event) => input.hold(holder, undefined, event.timeStamp) };
    });

  // A thumb rolls from one arm to the next without lifting.
  const cross = element("cross");
  follow(cross, (event) => {
    const { x, y } = fromMiddle(cross, event);
    if (Math.hypot(x, y) < DEAD_MIDDLE) return undefined;
    if (Math.abs(x) > Math.abs(y)) return x < 0 ? "arrowleft" : "arrowright";
    return y < 0 ? "arrowup" : "arrowdown";
  });

  for (const button of document.querySelectorAll("button")) {
    const { key } = button.dataset;
    if (!key) continue;
    if (!cross.contains(button)) follow(button, () => key);
    // A screen reader clicks with no pointer.
    button.addEventListener("click", (event) => {
      if (event.detail === 0) input.tap(key, event.timeStamp);
    });
  }
}
