// Sold on a phone: its tabs, and the one in which a turn is played.

/** @import { Game } from "./types/sold.js" */
/** @import { Face, Pane, Table } from "./board.js" */

import { briefing, dockOf } from "./board.js";
import { box, button, make, say } from "./parts.js";
import { deedCard, everyone, groupsOf, money, ownDeeds, swatch } from "./sold-deeds.js";
import { amountField, counter, offerTable, trade } from "./sold-trade.js";

const BID_STEP = 10;

/** What the player has typed, and for which prompt. */
let bid = { prompt: -1, amount: 0 };

/** @param {Game} game */
const ownPlayer = ({ turn }) => turn.view.players[turn.seat];

/** @param {Table<Game>} table @param {{ least: number, most: number }} bounds */
function bidding(table, { least, most }) {
  if (bid.prompt !== table.prompt) {
    bid = { prompt: table.prompt, amount: Math.min(most, least - 1 + BID_STEP) };
  }
  const change = (/** @type {number} */ amount) => {
    bid.amount = amount;
    table.redraw();
  };
  const send = () => table.play({ type: "bid", amount: bid.amount });
  return [
    amountField("bid", bid.amount, [least, most], change),
    box(
      "bidding",
      "pair",
      ...table.scene.buttons.map((each) => table.offer(each)),
      button("bid", "primary", send, `${say("bid")} ${money(bid.amount)}`),
    ),
  ];
}

/** @param {Table<Game>} table @returns {Pane} */
function play(table) {
  const { turn, details } = table.game;
  const { view, forms } = turn;
  const field = view.auction?.field ?? view.for_sale ?? ownPlayer(table.game)?.position ?? 0;
  const bounds = forms.find((form) => form.type === "bid");
  const mayCounter = forms.some((form) => form.type === "counter");
  const negotiate = mayCounter && button("negotiate", "", () => counter(table), say("negotiate"));
  const takeBack = button(
    "withdraw-waiting",
    "small",
    () => table.play({ type: "withdraw_waiting" }),
    say("withdraw"),
  );
  const isInQuestion = view.auction !== null || view.for_sale !== null;
  const deed = deedCard(
    table,
    field,
    say(view.auction ? "auction" : isInQuestion ? "for-sale" : "you-stand-on"),
  );
  return {
    parts: [
      view.offer && offerTable(table, view.offer),
      isInQuestion && !bounds && deed,
      ...briefing(table.scene),
      details.waiting_offer && make("div", "well spread", details.waiting_offer, takeBack),
      bounds && deed,
      table.news(),
      !view.offer && !isInQuestion && deed,
    ],
    dock: bounds ? bidding(table, bounds) : dockOf(table, negotiate),
  };
}

/** @type {Face<Game>} */
export const face = {
  points({ game }) {
    const { cash = 0, debts = [] } = ownPlayer(game) ?? {};
    return money(debts.reduce((rest, debt) => rest - debt.amount, cash));
  },
  holdings(table) {
    const { deeds = [], release_cards = 0 } = ownPlayer(table.game) ?? {};
    const groups = groupsOf(table.game, deeds).map((group) =>
      make("span", "group", ...group.map((field) => swatch(table.game, field))),
    );
    return [
      ...groups,
      release_cards > 0 && make("small", "", `${say("release-cards")}: ${release_cards}`),
    ];
  },
  tabs: { play, deeds: ownDeeds, trade, players: everyone },
};
