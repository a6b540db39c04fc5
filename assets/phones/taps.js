// A double tap counts once, so that its second half presses nothing that the first has uncovered.

const DOUBLE_TAP_MS = 350;
/** Nobody reads a button that has just moved under the finger, and means it, sooner than this. */
const OTHER_BUTTON_MS = 750;
const SAME_PLACE_PX = 24;

export function ignoreSecondTaps() {
  let last = { time: -Infinity, x: 0, y: 0, id: "" };
  const onClick = (/** @type {MouseEvent} */ tap) => {
    // A keyboard or a screen reader has no place, and a field selects a word at a double tap.
    if (tap.detail === 0 || !(tap.target instanceof Element) || tap.target.matches("input")) return;
    const button = tap.target.closest("button");
    const id = button?.id ?? "";
    const isCounting = id === last.id && button?.dataset.repeats !== undefined;
    const isNear = Math.hypot(tap.clientX - last.x, tap.clientY - last.y) < SAME_PLACE_PX;
    if (
      isNear &&
      !isCounting &&
      tap.timeStamp - last.time < (id === last.id ? DOUBLE_TAP_MS : OTHER_BUTTON_MS)
    ) {
      tap.stopPropagation();
      tap.preventDefault();
    } else {
      last = { time: tap.timeStamp, x: tap.clientX, y: tap.clientY, id };
    }
  };
  document.addEventListener("click", onClick, { capture: true });
}
