// Trading in Sold: an offer in two columns, as it lies on the table or as it is drafted.

/** @import { Bundle, Game, Offer } from "./types/sold.js" */
/** @import { TradeDraft } from "./snapshot.js" */
/** @import { Pane, Table } from "./board.js" */

import { memory } from "./line.js";
import { box, button, line, make, pressed, repeatable, say } from "./parts.js";
import { groupsOf, money, nameOf, stateOf, swatch } from "./sold-deeds.js";

const STEP = 10;

/** @returns {Bundle} */
const nothing = () => ({ money: 0, deeds: [], release_cards: 0 });

/** The offer that was sent last, to be changed if it is declined. @type {TradeDraft | null} */
let lastSent = null;

/** It outlasts a reload. Deeds that have changed hands meanwhile drop out. @param {Table<Game>} table @returns {TradeDraft} */
function draftOf({ match, game: { turn } }) {
  const kept = memory.get("trade");
  if (kept?.match !== match) return { match, to: null, give: nothing(), take: nothing() };
  /** @param {Bundle} bundle @param {number | null} seat */
  const held = (bundle, seat) => {
    const owned = turn.view.players[seat ?? -1]?.deeds ?? [];
    return { ...bundle, deeds: bundle.deeds.filter((field) => owned.includes(field)) };
  };
  const to = turn.view.players[kept.to ?? -1]?.playing ? kept.to : null;
  return { match, to, give: held(kept.give, turn.seat), take: held(kept.take, to) };
}

/** @param {string} id @param {number} amount @param {[number, number]} bounds @param {(amount: number) => void} change */
export function amountField(id, amount, [least, most], change) {
  const field = Object.assign(make("input", ""), {
    id: `${id}-amount`,
    inputMode: "numeric",
    autocomplete: "off",
    value: amount > 0 ? String(amount) : "",
    placeholder: "0",
    maxLength: 7,
  });
  field.setAttribute("aria-label", say("money"));
  field.oninput = ({ target }) =>
    change(Number(/** @type {HTMLInputElement} */ (target).value.replace(/\D/g, "")));
  /** @param {string} name @param {string} sign @param {number} step */
  const stepper = (name, sign, step) =>
    repeatable(
      button(
        `${id}-${name}`,
        "",
        () => change(Math.max(least, Math.min(most, amount + step))),
        sign,
      ),
    );
  return box(
    `${id}-money`,
    "stepper",
    stepper("less", "−", -STEP),
    field,
    stepper("more", "+", STEP),
  );
}

/** @param {Game} game @param {Bundle} bundle */
function total({ details }, bundle) {
  const sum = bundle.deeds.reduce(
    (sum, field) => sum + (details.fields[field]?.worth ?? 0),
    bundle.money,
  );
  return make("p", "total", make("small", "", say("total")), money(sum));
}

/** @param {Game} game @param {number} field */
const deedLabel = (game, field) => [
  swatch(game, field),
  make("span", "", nameOf(game, field), make("small", "", stateOf(game, field))),
];

/** @param {Table<Game>} table @param {number} seat */
function heading({ game: { turn }, scene }, seat) {
  const { name, cash = 0 } = turn.view.players[seat] ?? {};
  const title = seat === turn.seat ? say("you-give") : `${name} ${say("gives")}`;
  return make(
    "h2",
    `turn ${scene.colours[seat]}`,
    title,
    make("small", "", `(${say("has")} ${money(cash)})`),
  );
}

/** @param {Table<Game>} table @param {Offer} offer */
export function offerTable(table, { from, to, give, take }) {
  /** @param {number} seat @param {Bundle} bundle */
  const column = (seat, bundle) =>
    make(
      "div",
      "well column",
      heading(table, seat),
      ...bundle.deeds.map((field) => make("p", "listed", ...deedLabel(table.game, field))),
      bundle.money > 0 && make("p", "figure", money(bundle.money)),
      bundle.release_cards > 0 && make("p", "", `${say("release-cards")}: ${bundle.release_cards}`),
      total(table.game, bundle),
    );
  const columns = [column(from, give), column(to, take)];
  return box("offer", "columns", ...(to === table.game.turn.seat ? columns.reverse() : columns));
}

/** Opens the offer that the player is asked about as their own draft. @param {Table<Game>} table */
export function counter(table) {
  const { offer } = table.game.turn.view;
  if (offer)
    memory.set("trade", { match: table.match, to: offer.from, give: offer.take, take: offer.give });
  table.open("trade");
}

/** @param {Table<Game>} table @param {"give" | "take"} side @param {number} seat @param {(change: Partial<TradeDraft>) => void} edit */
function draftColumn(table, side, seat, edit) {
  const { game } = table;
  const bundle = draftOf(table)[side];
  const { deeds = [], release_cards = 0 } = game.turn.view.players[seat] ?? {};
  const change = (/** @type {Partial<Bundle>} */ part) => edit({ [side]: { ...bundle, ...part } });
  const rows = groupsOf(game, deeds)
    .flat()
    .map((field) => {
      const isIn = bundle.deeds.includes(field);
      const toggle = () =>
        change({
          deeds: isIn ? bundle.deeds.filter((other) => other !== field) : [...bundle.deeds, field],
        });
      return pressed(isIn, button(`${side}-${field}`, "listed", toggle, ...deedLabel(game, field)));
    });
  const nextCard = () =>
    change({ release_cards: (bundle.release_cards + 1) % (release_cards + 1) });
  const cards = `${say("release-cards")}: ${bundle.release_cards}/${release_cards}`;
  return box(
    side,
    "well column",
    heading(table, seat),
    amountField(side, bundle.money, [0, Infinity], (money) => change({ money })),
    ...rows,
    release_cards > 0 &&
      pressed(bundle.release_cards > 0, button(`${side}-cards`, "listed", nextCard, cards)),
  );
}

/** @param {Table<Game>} table @returns {Pane} */
export function trade(table) {
  const { game, scene } = table;
  const { view, seat, forms } = game.turn;
  const draft = draftOf(table);
  const edit = (/** @type {Partial<TradeDraft>} */ change) => {
    memory.set("trade", { ...draft, ...change });
    table.compose();
    table.redraw();
  };
  const partners = view.players
    .filter((player) => player.playing && player.seat !== seat)
    .map((player) => {
      const choose = () => player.seat !== draft.to && edit({ to: player.seat, take: nothing() });
      return pressed(
        player.seat === draft.to,
        button(
          `partner-${player.seat}`,
          `swatch ${scene.colours[player.seat]}`,
          choose,
          player.name,
        ),
      );
    });
  const choice = [make("h2", "", say("trade-with")), make("div", "choices", ...partners)];
  const { to, give, take } = draft;
  if (to === null) {
    const again =
      lastSent?.match === table.match &&
      button("edit-last", "", () => edit({ ...lastSent }), say("edit-last"));
    return { parts: [...choice, again] };
  }
  const isCounter = view.offer?.from === to && forms.some((form) => form.type === "counter");
  const type = isCounter ? "counter" : view.on_turn === seat ? "offer" : "offer_after_turn";
  const send = async () => {
    if (!(await table.play(isCounter ? { type, give, take } : { type, to, give, take }))) return;
    lastSent = draft;
    memory.set("trade", null);
    table.open("play");
  };
  const discard = () => edit({ to: null, give: nothing(), take: nothing() });
  return {
    parts: [
      ...choice,
      box(
        "draft",
        "columns",
        draftColumn(table, "give", seat, edit),
        draftColumn(table, "take", to, edit),
      ),
      line("draft-is-kept", "aside"),
    ],
    dock: [
      box("totals", "columns", total(game, give), total(game, take)),
      box(
        "sending-offer",
        "pair",
        button("discard-draft", "small", discard, say("discard-draft")),
        button("send-offer", "primary", send, say(`send-${type}`)),
      ),
    ],
  };
}
