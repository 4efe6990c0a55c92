// Follows each finger, or the mouse, from where it goes down until it lifts.

/** @typedef {{move(event: PointerEvent): void, lift(event: PointerEvent): void}} Grip */

/**
 * @param {HTMLElement} target
 * @param {(event: PointerEvent) => Grip} takeHold
 */
export function followPointers(target, takeHold) {
  /** @type {Map<number, Grip>} */
  const grips = new Map();
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    target.setPointerCapture(event.pointerId);
    grips.set(event.pointerId, takeHold(event));
  });
  target.addEventListener("pointermove", (event) => {
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const step of steps.length > 0 ? steps : [event]) grips.get(event.pointerId)?.move(step);
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    target.addEventListener(end, (event) => {
      grips.get(event.pointerId)?.lift(event);
      grips.delete(event.pointerId);
    });
  }
  // Otherwise a long press opens a menu, and iOS zooms or selects whatever the style says.
  for (const unwanted of ["touchstart", "touchmove", "contextmenu"]) {
    target.addEventListener(unwanted, (event) => event.preventDefault(), { passive: false });
  }
  // The keys must go on reaching the game, also inside another page's frame.
  target.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    focus();
  });
}

/**
 * Where a pointer is: from -1 at the target's left or top to 1 at its right or bottom.
 * @param {HTMLElement} target
 * @param {PointerEvent} event
 */
export function fromMiddle(target, { clientX, clientY }) {
  const { left, top, width, height } = target.getBoundingClientRect();
  return { x: (2 * (clientX - left)) / width - 1, y: (2 * (clientY - top)) / height - 1 };
}
