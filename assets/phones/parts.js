// What the screens are made of. All text goes in as text, never as HTML.

/** @import { Card, Reply, Request, Score, SeatName } from "./snapshot.js" */
/**
 * @typedef {object} Controls
 * @property {number[]} selected The places of the cards or proposals that were tapped, the latest last.
 * @property {(place: number, most: number) => void} toggle
 * @property {string} armed The button that waits for a second tap, or the drawer that is open.
 * @property {(what: string) => void} arm
 * @property {(request: Request) => Promise<boolean>} send Gives whether it was granted.
 * @property {(request: Request) => void} tell Sends it once, and does not wait for the answer.
 * @property {string} problem Why the last request was refused.
 * @property {(problem?: string) => void} redraw After the player has changed something.
 * @property {(reply: Reply) => void} reply
 * @typedef {Element | string | false | null | undefined} Part
 */

/** @type {Record<string, string>} */
const words = JSON.parse(document.documentElement.dataset.words ?? "{}");

/** @param {string} id */
export const say = (id) => words[id] ?? id;

/** @param {number} count */
export const points = (count) => `${count} ${say(count === 1 ? "point" : "points")}`;

/** A long text is set as a paragraph. @param {string} text */
export const lengthOf = (text) => (text.length > 100 ? "long" : "");

/** @param {SeatName} seat */
export const nameOf = (seat) => seat.name ?? say(`team-${seat.colour}`);

/** @param {string[]} texts One card that is true too, or two that mean the same. */
export const claim = (texts) =>
  `${texts.join(" = ")} ${say(texts.length === 1 ? "is-true-too" : "mean-the-same")}`;

/** @param {Part[]} parts */
export const present = (parts) => parts.flatMap((part) => (part ? [part] : []));

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} classes @param {Part[]} parts */
export function make(tag, classes, ...parts) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...present(parts));
  return element;
}

/** @param {string} id @param {string} classes @param {(() => void) | false} onTap @param {Part[]} parts */
export function button(id, classes, onTap, ...parts) {
  return Object.assign(make("button", classes, ...parts), {
    id,
    type: "button",
    disabled: !onTap,
    onclick: onTap || null,
  });
}

/** For a button that counts, so that two quick taps are two. @param {HTMLElement} element */
export function repeatable(element) {
  element.dataset.repeats = "";
  return element;
}

/**
 * Makes `old` like `fresh`, and keeps each node that stays what it was. So news costs no tap that is
 * under way, closes no keyboard, and leaves a screen reader in its place.
 * @param {Element} old @param {Element} fresh
 */
export function patch(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const { onclick, oninput } = /** @type {HTMLElement} */ (fresh);
  Object.assign(old, { onclick, oninput });
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    if (Number(old.value) !== Number(fresh.value)) old.value = fresh.value;
  }
  /** @param {Node} node */
  const keyOf = (node) => `${node.nodeName} ${node instanceof Element ? node.id : node.nodeValue}`;
  const spare = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((child) => {
    const place = spare.findIndex((node) => keyOf(node) === keyOf(child));
    const [kept] = place < 0 ? [] : spare.splice(place, 1);
    if (kept instanceof Element && child instanceof Element) patch(kept, child);
    return kept ?? child;
  });
  for (const node of spare) node.remove();
  wanted.forEach((node, place) => {
    if (old.childNodes[place] !== node) old.insertBefore(node, old.childNodes[place] ?? null);
  });
}

/** @param {string} id @param {string} classes @param {Part[]} parts */
export const box = (id, classes, ...parts) => Object.assign(make("div", classes, ...parts), { id });

/** @param {boolean} isOn @param {HTMLElement} element */
export function pressed(isOn, element) {
  element.setAttribute("aria-pressed", String(isOn));
  return element;
}

/** @param {string} id @param {string} [classes] */
export const line = (id, classes = "") => make("p", classes, say(id));

/** @param {string} mark @param {string} text @param {string} note */
export const face = (mark, text, note) => [
  make("span", "mark", mark),
  make("span", "", text, note && make("small", "", note)),
];

/** @param {Card[]} all @param {number} most How many can be selected. @param {Controls} controls */
export function cards(all, most, controls) {
  return all.map((card, place) => {
    const notes = [
      card.is_true && say("the-truth"),
      card.is_picked && say("your-pick"),
      card.is_own && say("your-lie"),
    ];
    const look = card.is_true ? "true" : most === 0 && !card.is_picked ? "faint" : "";
    const onTap = most > 0 && (() => controls.toggle(place, most));
    const shown = face(String(place + 1), card.text, present(notes).join(" · "));
    return pressed(
      most > 0 && controls.selected.includes(place),
      button(`card-${place}`, `card ${look} ${lengthOf(card.text)}`, onTap, ...shown),
    );
  });
}

/** @param {Score[]} all */
export function standings(all) {
  const row = (/** @type {Score} */ seat) =>
    make(
      "li",
      `row ${seat.colour}`,
      make("span", "", nameOf(seat)),
      make("span", "figure", points(seat.points)),
    );
  return make("ol", "", ...all.map(row));
}

/**
 * What is seldom needed, behind one tap.
 * @param {string} id @param {string} title @param {Controls} controls @param {() => Part[]} contents
 */
export function drawer(id, title, controls, contents) {
  const isOpen = controls.armed === id;
  const handle = button(id, "quiet", () => controls.arm(id), title);
  handle.setAttribute("aria-expanded", String(isOpen));
  return [handle, ...(isOpen ? contents() : [])];
}
