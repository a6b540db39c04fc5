// Duck Isle's resource cards: how they look, and picking some.

/** @import { Resource, Resources } from "./types/settlers.js" */
/** @import { Part } from "./parts.js" */

import { box, button, make, present, pressed, repeatable, say } from "./parts.js";

/** Each resource's picture, in a square of 24. */
const PICTURES = {
  wood: "M12 2l6 8h-3l5 7h-6v5h-4v-5H4l5-7H6z",
  stone: "M1 20L9 5l4 8 3-4 7 11z",
  brick:
    "M2 5h9v4H2zM13 5h9v4h-9zM2 10.5h4v4H2zM8 10.5h8v4H8zM18 10.5h4v4h-4zM2 16h9v4H2zM13 16h9v4h-9z",
  grain:
    "M12 0c3 3 3 5 0 8-3-3-3-5 0-8zM4 6c5 0 7 2 7 6-5 0-7-2-7-6zM20 6c0 4-2 6-7 6 0-4 2-6 7-6zM4 12c5 0 7 2 7 6-5 0-7-2-7-6zM20 12c0 4-2 6-7 6 0-4 2-6 7-6zM11 9h2v15h-2z",
  duck: "M15 3a4 4 0 0 1 4 4l4 1-4 2a4 4 0 0 1-1.5 1.5C21 16 18 21 11 21 4 21 2 16 2 11c3 2 6 2 10 0a4.5 4.5 0 0 1 3-8z",
};

export const RESOURCES = /** @type {Resource[]} */ (Object.keys(PICTURES));

/** @returns {Resources} */
export const noCards = () => ({ wood: 0, stone: 0, brick: 0, grain: 0, duck: 0 });

/** @param {Resources} cards */
export const countOf = (cards) => RESOURCES.reduce((sum, resource) => sum + cards[resource], 0);

/** As many of `wanted` as `hand` has. @param {Resources} wanted @param {Resources} hand */
export function within(wanted, hand) {
  const cards = noCards();
  for (const resource of RESOURCES) cards[resource] = Math.min(wanted[resource], hand[resource]);
  return cards;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Part[]} parts */
export function shape(tag, attributes, ...parts) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...present(parts));
  return element;
}

const SVG = "http://www.w3.org/2000/svg";

/** @param {Resource} resource @param {Record<string, string | number>} place */
export const picture = (resource, place = {}) =>
  shape(
    "svg",
    { viewBox: "0 0 24 24", class: "picture", role: "img", "aria-label": say(resource), ...place },
    shape("path", { d: PICTURES[resource] }),
  );

/** One small card for each, in a row. @param {Resources} cards */
export function cardRow(cards) {
  const each = RESOURCES.filter((resource) => cards[resource] > 0).map((resource) =>
    make(
      "span",
      `mini ${resource}`,
      cards[resource] > 1 && String(cards[resource]),
      picture(resource),
    ),
  );
  return make("span", "chips", ...(each.length > 0 ? each : [say("any-cards")]));
}

/** @param {Resource} resource @param {string} figure */
export const cardFace = (resource, figure) => [
  make("span", "spread", picture(resource), figure),
  make("small", "", say(resource)),
];

/**
 * A tap on a card adds one, and the button below it takes one away.
 * @param {string} id @param {Resources} picked @param {(resource: Resource) => boolean} mayAdd @param {(cards: Resources) => void} change
 */
export function picker(id, picked, mayAdd, change) {
  const columns = RESOURCES.map((resource) => {
    const step = (/** @type {number} */ by) => () =>
      change({ ...picked, [resource]: picked[resource] + by });
    const look = `resource ${resource} ${picked[resource] > 0 ? "" : "none"}`;
    const more = button(
      `${id}-${resource}`,
      look,
      mayAdd(resource) && step(1),
      ...cardFace(resource, String(picked[resource])),
    );
    const less = button(`${id}-less-${resource}`, "less", picked[resource] > 0 && step(-1), "−");
    return make("div", "", repeatable(pressed(picked[resource] > 0, more)), repeatable(less));
  });
  return box(id, "five", ...columns);
}

/** One of the five. @param {string} id @param {Resource | null} chosen @param {(resource: Resource) => string} figure @param {(resource: Resource) => void} choose */
export function chooser(id, chosen, figure, choose) {
  const cards = RESOURCES.map((resource) =>
    pressed(
      resource === chosen,
      button(
        `${id}-${resource}`,
        `resource ${resource}`,
        () => choose(resource),
        ...cardFace(resource, figure(resource)),
      ),
    ),
  );
  return box(id, "five", ...cards);
}
