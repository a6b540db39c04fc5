// The line to the laptop: who this phone is, and getting through whatever the network does.

/** @import { Request, Sight, Verdict } from "./sight.js" */

const RETRY_AFTER_MS = 1000;
/** The laptop answers within 8 s, even with no news. */
const GIVE_UP_AFTER_MS = 11000;
const base = location.pathname.toLowerCase().replace(/\/$/, "");

/** A browser that blocks storage still plays, until the page is reloaded. */
export const memory = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(`${base} ${key}`);
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {string} value */
  set(key, value) {
    try {
      localStorage.setItem(`${base} ${key}`, value);
    } catch {}
  },
};

const secret =
  memory.get("secret") ??
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
memory.set("secret", secret);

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
      headers: { "x-phone": secret, "content-type": "application/json" },
      body: request ? JSON.stringify(request) : null,
      signal: control.signal,
    });
    return response.status === 404 ? null : await response.json();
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

/** @returns {Promise<void>} */
const rest = () => new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));

/**
 * Runs until the laptop has another link.
 * @param {(sight: Sight, isFirst: boolean) => void} see `isFirst` since the line was lost
 * @param {(trouble: "lost" | "gone") => void} tell
 */
export async function follow(see, tell) {
  for (let revision = 0, failures = 0; ; ) {
    try {
      /** @type {Sight | null} */
      const sight = await call(`sight?revision=${revision}`);
      if (!sight) return tell("gone");
      see(sight, revision === 0);
      revision = sight.revision;
      failures = 0;
    } catch {
      revision = 0;
      if (failures++ === 0) continue;
      tell("lost");
      await rest();
    }
  }
}

/**
 * Sends it until it has arrived, which is safe: what comes twice counts once.
 * @param {Request} request
 * @param {() => boolean} isStillWanted
 * @returns {Promise<Verdict | null>}
 */
export async function ask(request, isStillWanted) {
  while (isStillWanted()) {
    try {
      return await call("ask", request);
    } catch {
      await rest();
    }
  }
  return null;
}
