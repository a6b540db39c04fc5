// What the screens are made of. All text goes in as text, never as HTML.

/** @import { Card, Reply, Request, Score, SeatName } from "./sight.js" */
/**
 * @typedef {object} Controls
 * @property {number[]} selected The places of the cards or proposals that were tapped, the latest last.
 * @property {(place: number, most: number) => void} toggle
 * @property {string} armed The button that waits for a second tap, or the drawer that is open.
 * @property {(what: string) => void} arm
 * @property {(request: Request) => void} send
 * @property {(reply: Reply) => void} reply
 * @typedef {HTMLElement | string | false | null} Part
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
