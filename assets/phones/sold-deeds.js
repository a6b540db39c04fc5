// Sold's deeds: one in full, the player's own with what can be done on them, and who owns what.

/** @import { Game } from "./types/sold.js" */
/** @import { Pane, Table } from "./board.js" */

import { box, button, line, make, say } from "./parts.js";

const euros = new Intl.NumberFormat(document.documentElement.lang, {
  style: "currency",
  currency: "EUR",
  minimumFractionDigits: 0,
  maximumFractionDigits: 0,
});

/** @param {number} amount */
export const money = (amount) => euros.format(amount);

/** The deed that is shown in full in a list. */
let unfolded = -1;

/** The class that gives a field its colour and its symbol. @param {Game} game @param {number} field */
export function lookOf({ turn }, field) {
  const site = turn.view.fields[field];
  return `of-${site?.deed?.colour ?? site?.kind} ${site?.deed?.mortgaged ? "mortgaged" : ""}`;
}

/** @param {Game} game @param {number} field */
export const swatch = (game, field) => make("span", `chip ${lookOf(game, field)}`);

/** @param {Game} game @param {number} field */
export const nameOf = ({ details }, field) => details.fields[field]?.name ?? "";

/** Those fields by their groups, in the order of the board. @param {Game} game @param {number[]} fields */
export function groupsOf({ turn }, fields) {
  /** @type {Map<number | undefined, number[]>} */
  const groups = new Map();
  for (const field of fields) {
    const first = turn.view.fields[field]?.deed?.group[0];
    groups.set(first, [...(groups.get(first) ?? []), field]);
  }
  return [...groups.values()];
}

/** What stands on it, or that it is mortgaged. @param {Game} game @param {number} field */
export function stateOf({ turn }, field) {
  const { buildings = 0, mortgaged = false } = turn.view.fields[field]?.deed ?? {};
  return mortgaged ? say("mortgaged") : buildings > 0 ? say(`buildings-${buildings}`) : "";
}

/** @param {Game} game @param {number} field */
function rentTable({ details }, field) {
  const { rents = [], level = null } = details.fields[field] ?? {};
  const rows = rents.map(([label, amount], place) =>
    make(
      "li",
      `spread ${place === level ? "applies" : ""}`,
      make("span", "", label),
      make("span", "amount", amount),
    ),
  );
  return rows.length > 0 && make("ul", "rents", ...rows);
}

/** @param {Game} game @param {number} field */
const ownerOf = ({ turn }, field) => turn.view.players[turn.view.fields[field]?.deed?.owner ?? -1];

/** @param {Table<Game>} table @param {number} field @param {string} caption */
export function deedCard({ game }, field, caption) {
  const owner = ownerOf(game, field);
  const isOwn = owner === game.turn.view.players[game.turn.seat];
  return box(
    "deed",
    "deed",
    make("h2", lookOf(game, field), make("small", "", caption), nameOf(game, field)),
    make(
      "p",
      "",
      game.details.fields[field]?.about,
      owner && make("small", "", isOwn ? say("yours") : `${say("owner")} ${owner.name}`),
    ),
    rentTable(game, field),
  );
}

/** A tap unfolds its rents. @param {Table<Game>} table @param {number} field @param {string} note */
function deedRow(table, field, note) {
  const { game } = table;
  const toggle = () => {
    unfolded = unfolded === field ? -1 : field;
    table.redraw();
  };
  const about = [note, stateOf(game, field)].filter(Boolean).join(" · ");
  const row = button(
    `field-${field}`,
    "listed",
    toggle,
    swatch(game, field),
    make("span", "", nameOf(game, field), make("small", "", about)),
  );
  row.setAttribute("aria-expanded", String(unfolded === field));
  return [row, unfolded === field && make("div", "deed", rentTable(game, field))];
}

/** @param {Table<Game>} table @returns {Pane} */
export function ownDeeds(table) {
  const { turn, details } = table.game;
  const owned = turn.view.players[turn.seat]?.deeds ?? [];
  const groups = groupsOf(table.game, owned).map((fields) => {
    const all = turn.view.fields[fields[0] ?? -1]?.deed?.group ?? [];
    const whole = details.group_buildings.find(([first]) => first === all[0])?.[1];
    const rows = fields.flatMap((field) => {
      const { about = "", buttons = [] } = details.fields[field] ?? {};
      const works = box(`works-${field}`, "pair", ...buttons.map((each) => table.offer(each)));
      return [
        ...deedRow(table, field, turn.view.fields[field]?.deed?.mortgaged ? "" : about),
        works,
      ];
    });
    const count = make("small", "aside", `${say("you-own")} ${fields.length}/${all.length}`);
    return box(
      `group-${all[0]}`,
      "well stack",
      count,
      whole && table.offer(whole, "primary"),
      ...rows,
    );
  });
  return { parts: owned.length > 0 ? groups : [line("no-deeds", "aside")] };
}

/** @param {Table<Game>} table @returns {Pane} */
export function everyone(table) {
  const { game, scene } = table;
  const { players, fields, order } = game.turn.view;
  const rows = order
    .flatMap((seat) => players[seat] ?? [])
    .map((player) => {
      const place =
        player.gulag_rolls_left === null ? nameOf(game, player.position) : say("locked-up");
      const about = player.playing
        ? `${say("worth")} ${money(player.worth)} · ${place}`
        : say("out");
      const chips = groupsOf(game, player.deeds).map((group) =>
        make("span", "group", ...group.map((field) => swatch(game, field))),
      );
      return make(
        "li",
        `row ${scene.colours[player.seat]}`,
        make(
          "span",
          "",
          player.name,
          make("small", "aside", about),
          make("span", "chips", ...chips),
        ),
        player.playing && make("span", "figure", money(player.cash)),
      );
    });
  const deeds = fields.filter((site) => site.deed).map((site) => site.id);
  const groups = groupsOf(game, deeds).map((group) =>
    make(
      "div",
      "well stack",
      ...group.flatMap((field) =>
        deedRow(
          table,
          field,
          ownerOf(game, field)?.name ?? game.details.fields[field]?.about ?? "",
        ),
      ),
    ),
  );
  return { parts: [make("ul", "", ...rows), make("h2", "", say("who-owns-what")), ...groups] };
}
