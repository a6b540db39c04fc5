// The countdown. It only shows the time: the laptop alone says when a phase is over.

/** News takes a while to arrive. A difference below this is that, and no added time. */
const SLACK_MS = 1500;

/** @type {number | null} */
let endsAt = null;
let mostSeconds = Infinity;

/** @param {number | null} left In milliseconds. Null stops it. @param {boolean} isNewStep @param {number | null} most The most seconds that it shows. */
export function setClock(left, isNewStep, most = null) {
  // Unlike `performance.now`, this clock runs on while the phone sleeps.
  const told = left === null ? null : Date.now() + left;
  const isJitter = told !== null && endsAt !== null && told > endsAt && told < endsAt + SLACK_MS;
  if (isNewStep || !isJitter) endsAt = told;
  mostSeconds = most ?? Infinity;
}

export function secondsLeft() {
  if (endsAt === null) return null;
  return Math.min(mostSeconds, Math.max(0, Math.ceil((endsAt - Date.now()) / 1000)));
}
