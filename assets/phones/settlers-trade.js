// Trading in Duck Isle: with the bank, with the players, and the offer that lies on the table.

/** @import { Game, Offer } from "./types/settlers.js" */
/** @import { Pane, Table } from "./board.js" */
/** @import { CardsDraft } from "./snapshot.js" */

import { memory } from "./line.js";
import { box, button, line, make, pressed, say } from "./parts.js";
import { cardRow, chooser, countOf, noCards, picker, within } from "./settlers-cards.js";

const MOST_ASKED_FOR = 20;

/** @param {string} match @returns {CardsDraft} */
const fresh = (match) => ({
  match,
  isWithBank: false,
  sold: null,
  bought: null,
  give: noCards(),
  take: noCards(),
  leftOut: [],
});

/** It outlasts a reload, which a locked phone may do by itself. @param {Table<Game>} table */
function draftOf({ match }) {
  const kept = memory.get("cards");
  return kept?.match === match ? kept : fresh(match);
}

/** @param {Table<Game>} table @param {Partial<CardsDraft>} change */
function edit(table, change) {
  memory.set("cards", { ...draftOf(table), ...change });
  table.compose();
  table.redraw();
}

/** @param {Table<Game>} table @param {Offer} offer */
export function offerTable({ game: { turn, details }, scene }, { from, give, take, awaited }) {
  const { players } = turn.view;
  const isOwn = from === turn.seat;
  const isPartner =
    awaited.includes(turn.seat) || details.answers.some(([seat]) => seat === turn.seat);
  const [gives, takes] = isOwn
    ? ["you-give", "you-get"]
    : isPartner
      ? ["you-get", "you-give"]
      : ["offer-gives", "offer-wants"];
  const answers = details.answers.map(([seat, answer]) =>
    make("li", `turn ${scene.colours[seat]}`, `${players[seat]?.name} ${answer}`),
  );
  return box(
    "offer",
    "well stack",
    make(
      "h2",
      `turn ${scene.colours[from]}`,
      isOwn ? say("your-offer") : `${players[from]?.name} ${say("offers")}`,
    ),
    make("p", "spread", say(gives), cardRow(give)),
    make("p", "spread", say(takes), cardRow(take)),
    make("ul", "log", ...answers),
  );
}

/** Opens the offer that the player is asked about as their own draft. @param {Table<Game>} table */
export function counter(table) {
  const { offer } = table.game.turn.view;
  if (offer) memory.set("cards", { ...fresh(table.match), give: offer.take, take: offer.give });
  table.open("trade");
}

/** @param {Table<Game>} table @returns {Pane} */
function withBank(table) {
  const { view, seat } = table.game.turn;
  const { rates = noCards() } = view.players[seat] ?? {};
  const { sold, bought } = draftOf(table);
  const send = async () => {
    if (await table.play({ type: "trade_with_bank", give: sold, take: bought }))
      edit(table, { sold: null, bought: null });
  };
  const terms = sold && bought && `: ${rates[sold]} ${say(sold)} → 1 ${say(bought)}`;
  return {
    parts: [
      make("h2", "", say("you-give")),
      chooser(
        "sell",
        sold,
        (resource) => `${rates[resource]}:1`,
        (sold) => edit(table, { sold }),
      ),
      make("h2", "", say("you-get")),
      chooser(
        "buy",
        bought,
        () => "1",
        (bought) => edit(table, { bought }),
      ),
    ],
    dock: terms
      ? [
          button(
            "trade-with-bank",
            sold && view.hand[sold] >= rates[sold] ? "primary" : "refused",
            send,
            `${say("tab-trade")}${terms}`,
          ),
        ]
      : undefined,
  };
}

/** @param {Table<Game>} table @param {boolean} isCounter @returns {Pane} */
function withPlayers(table, isCounter) {
  const { view, seat } = table.game.turn;
  const draft = draftOf(table);
  const [give, take] = [within(draft.give, view.hand), draft.take];
  const others = view.players.filter((player) => player.playing && player.seat !== seat);
  const to = others.map((player) => player.seat).filter((other) => !draft.leftOut.includes(other));
  const partners = others.map(({ seat, name }) => {
    const leftOut = to.includes(seat)
      ? [...draft.leftOut, seat]
      : draft.leftOut.filter((other) => other !== seat);
    return pressed(
      to.includes(seat),
      button(
        `partner-${seat}`,
        `swatch ${table.scene.colours[seat]}`,
        () => edit(table, { leftOut }),
        name,
      ),
    );
  });
  const send = async () => {
    if (
      !(await table.play(
        isCounter ? { type: "counter", give, take } : { type: "offer", to, give, take },
      ))
    )
      return;
    memory.set("cards", null);
    table.open("play");
  };
  const isEmpty = countOf(give) + countOf(take) === 0;
  return {
    parts: [
      make("h2", "", say("you-give")),
      picker(
        "give",
        give,
        (resource) => give[resource] < view.hand[resource],
        (give) => edit(table, { give }),
      ),
      make("h2", "", say("you-get")),
      picker(
        "take",
        take,
        () => countOf(take) < MOST_ASKED_FOR,
        (take) => edit(table, { take }),
      ),
      ...(isCounter
        ? []
        : [
            make("h2", "", say("ask-whom")),
            make("div", "choices", ...partners),
            line("open-side", "aside"),
          ]),
    ],
    dock: isEmpty
      ? undefined
      : [button("send-offer", "primary", send, say(isCounter ? "send-counter" : "send-offer"))],
  };
}

/** @param {Table<Game>} table @returns {Pane} */
export function trade(table) {
  const { view, forms } = table.game.turn;
  if (forms.some((form) => form.type === "counter")) return withPlayers(table, true);
  if (!view.rules.player_trades) return withBank(table);
  const draft = draftOf(table);
  const { parts, dock } = draft.isWithBank ? withBank(table) : withPlayers(table, false);
  /** @param {string} id @param {boolean} isWithBank */
  const side = (id, isWithBank) =>
    pressed(
      draft.isWithBank === isWithBank,
      button(id, "", () => edit(table, { isWithBank }), say(id)),
    );
  return {
    parts: [
      box("with-whom", "pair", side("with-players", false), side("with-bank", true)),
      ...parts,
    ],
    dock,
  };
}
