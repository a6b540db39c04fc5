// The line to the laptop: who this phone is, and getting through whatever the network does.

/** @import { Draft, Kept, Request, Snapshot, Verdict } from "./snapshot.js" */
/** @typedef {"lost" | "offline" | "gone"} Trouble */

const RETRY_AFTER_MS = 1000;
/** The laptop answers within 8 s, even with no news. */
const GIVE_UP_AFTER_MS = 11000;
const DRAFT_EVERY_MS = 300;
/** Quick bots have news more often than the laptop lets one phone ask for it. */
const ASK_AT_MOST_EVERY_MS = 60;
const base = location.pathname.toLowerCase().replace(/\/$/, "");

/** A browser that blocks storage still plays, until the page is reloaded. @type {Partial<Kept>} */
const kept = {};
try {
  Object.assign(kept, JSON.parse(localStorage.getItem(`${base} kept`) ?? "{}"));
} catch {}

export const memory = {
  /** @template {keyof Kept} Key @param {Key} key @returns {Kept[Key] | null} */
  get: (key) => kept[key] ?? null,
  /** @template {keyof Kept} Key @param {Key} key @param {Kept[Key] | null} value */
  set(key, value) {
    Object.assign(kept, { [key]: value });
    try {
      localStorage.setItem(`${base} kept`, JSON.stringify(kept));
    } catch {}
  },
};

const secret = (() => {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const known = localStorage.getItem(`${base} secret`) ?? fresh;
    localStorage.setItem(`${base} secret`, known);
    return known;
  } catch {
    return fresh;
  }
})();

/** @type {Set<AbortController>} */
const underWay = new Set();

/**
 * Gives the answer's JSON, or null if the laptop does not know this link.
 * @param {string} path @param {Request} [request]
 */
async function call(path, request) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), GIVE_UP_AFTER_MS);
  underWay.add(control);
  try {
    const response = await fetch(`${base}/${path}`, {
      method: request ? "POST" : "GET",
      headers: {
        "x-phone": secret,
        "content-type": "application/json",
        // A tab in the background is not its owner, who may be moving to another browser.
        ...(document.hidden && !request ? { "x-unseen": "1" } : {}),
      },
      body: request ? JSON.stringify(request) : null,
      signal: control.signal,
    });
    const isWrongLink = response.headers.get("content-type")?.startsWith("text/html");
    return isWrongLink ? null : await response.json();
  } finally {
    clearTimeout(timer);
    underWay.delete(control);
  }
}

/** A connection from before the phone slept, or changed its network, may never answer. */
function startAfresh() {
  if (document.hidden) return;
  for (const control of underWay) control.abort();
}
document.addEventListener("visibilitychange", startAfresh);
addEventListener("online", startAfresh);

/** @param {number} millis @returns {Promise<void>} */
const rest = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * Runs until the laptop has another link.
 * @param {(snapshot: Snapshot, askedAt: number) => void} see
 * @param {(trouble: Trouble) => void} warn
 */
export async function follow(see, warn) {
  for (let revision = 0, failures = 0; ; ) {
    try {
      const askedAt = performance.now();
      /** @type {Snapshot | null} */
      const snapshot = await call(`snapshot?revision=${revision}`);
      if (!snapshot) return warn("gone");
      see(snapshot, askedAt);
      revision = snapshot.revision;
      failures = 0;
      await rest(askedAt + ASK_AT_MOST_EVERY_MS - performance.now());
    } catch {
      revision = 0;
      if (failures++ === 0) continue;
      warn(navigator.onLine ? "lost" : "offline");
      await rest(RETRY_AFTER_MS);
    }
  }
}

/**
 * Sends it until it has arrived, which is safe: what comes twice counts once.
 * @param {Request} request
 * @param {() => boolean} isStillWanted
 * @returns {Promise<(Verdict & { askedAt: number }) | null>}
 */
export async function ask(request, isStillWanted) {
  while (isStillWanted()) {
    try {
      const askedAt = performance.now();
      const verdict = await call("ask", request);
      return verdict && { ...verdict, askedAt };
    } catch {
      await rest(RETRY_AFTER_MS);
    }
  }
  return null;
}

/** For what is not worth sending twice. @param {Request} request */
export const tell = (request) => call("ask", request).catch(() => {});

/** The game's rules, one paragraph each. @returns {Promise<string[] | null>} */
export const fetchRules = () => call("rules").catch(() => null);

/** @type {Draft | null} */
let unsentDraft = null;
let isSharing = false;

/** One at a time, so that the laptop ends up with the latest. @param {Draft} draft */
export async function shareDraft(draft) {
  unsentDraft = draft;
  if (isSharing) return;
  isSharing = true;
  while (unsentDraft) {
    /** @type {Draft} */
    const latest = unsentDraft;
    unsentDraft = null;
    await ask({ draft: latest }, () => unsentDraft === null);
    await rest(DRAFT_EVERY_MS);
  }
  isSharing = false;
}

// A phone that is being locked runs no more timers.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && unsentDraft) tell({ draft: unsentDraft });
});
