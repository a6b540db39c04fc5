// A double tap counts once, so that its second half presses nothing that the first has uncovered.

const DOUBLE_TAP_MS = 350;
const SAME_PLACE_PX = 24;

export function ignoreSecondTaps() {
  let last = { time: -Infinity, x: 0, y: 0 };
  const onClick = (/** @type {MouseEvent} */ tap) => {
    // A keyboard or a screen reader has no place, and a field selects a word at a double tap.
    if (tap.detail === 0 || tap.target instanceof HTMLInputElement) return;
    const isNear = Math.hypot(tap.clientX - last.x, tap.clientY - last.y) < SAME_PLACE_PX;
    if (isNear && tap.timeStamp - last.time < DOUBLE_TAP_MS) {
      tap.stopPropagation();
      tap.preventDefault();
    } else {
      last = { time: tap.timeStamp, x: tap.clientX, y: tap.clientY };
    }
  };
  document.addEventListener("click", onClick, { capture: true });
}
