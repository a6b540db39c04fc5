// Duck Isle on a phone: its tabs, with placing, discarding and the development cards.

/** @import { Game, HeldCard, Place } from "./types/settlers.js" */
/** @import { Face, Pane, Table } from "./board.js" */

import { briefing, dockOf } from "./board.js";
import { box, button, line, make, points, pressed, say } from "./parts.js";
import {
  cardFace,
  cardRow,
  countOf,
  noCards,
  picker,
  RESOURCES,
  within,
} from "./settlers-cards.js";
import { map } from "./settlers-map.js";
import { counter, offerTable, trade } from "./settlers-trade.js";

const PIECES = /** @type {const} */ (["road", "settlement", "city"]);

/** What the player has chosen so far. It lasts for one prompt. */
const fresh = (prompt = -1) => ({
  prompt,
  /** Only the places for this are lit. @type {Place["piece"] | null} */
  piece: null,
  /** @type {Pick<Place, "piece" | "at"> | null} */
  place: null,
  /** To be discarded, or to be taken for a good year. */
  cards: noCards(),
});
let chosen = fresh();

/** @param {Table<Game>} table @param {Partial<typeof chosen>} change */
function choose(table, change) {
  chosen = { ...chosen, ...change };
  table.redraw();
}

/** @param {Table<Game>} table */
function forgetStaleChoice({ prompt }) {
  if (chosen.prompt !== prompt) chosen = fresh(prompt);
}

/** @param {Table<Game>} table @param {number} count @returns {Pane} */
function discard(table, count) {
  const { hand } = table.game.turn.view;
  const cards = within(chosen.cards, hand);
  const mayAdd = (/** @type {keyof typeof hand} */ resource) =>
    countOf(cards) < count && cards[resource] < hand[resource];
  const send = () => table.play({ type: "discard", cards });
  return {
    parts: [
      line("robber-comes"),
      picker("discard", cards, mayAdd, (cards) => choose(table, { cards })),
    ],
    dock: [
      button(
        "give-up",
        countOf(cards) === count ? "primary main" : "refused main",
        send,
        `${say("give-up")} ${countOf(cards)}/${count}`,
      ),
    ],
  };
}

/** What things cost. A tap lights only the places for that piece. @param {Table<Game>} table */
function purchases(table) {
  const { turn, details } = table.game;
  const { costs } = turn.view;
  const pieces = PIECES.map((piece, place) => {
    const obstacle = details.obstacles[place];
    const tap = () =>
      obstacle
        ? table.redraw(obstacle)
        : choose(table, { piece: chosen.piece === piece ? null : piece, place: null });
    return pressed(
      chosen.piece === piece,
      button(
        `piece-${piece}`,
        obstacle ? "refused" : "lit",
        tap,
        say(piece),
        cardRow(costs[piece]),
      ),
    );
  });
  const card = table.offer(details.buy_card, "lit");
  card.append(cardRow(costs.card));
  return box("purchases", "choices", ...pieces, card);
}

/** @param {Table<Game>} table @returns {Pane} */
function play(table) {
  forgetStaleChoice(table);
  const { turn, details } = table.game;
  const due = turn.forms.find((form) => form.type === "discard");
  if (due) return discard(table, due.count);
  const lit = details.places.filter(({ piece }) =>
    chosen.piece ? piece === chosen.piece : piece !== "knight",
  );
  const place = lit.find(
    ({ piece, at }) => piece === chosen.place?.piece && at === chosen.place.at,
  );
  const tap = (/** @type {Place} */ tapped) => {
    const [only, other] = tapped.buttons;
    if (tapped === place && only && !other) table.play(only.chosen);
    else choose(table, { place: tapped });
  };
  const next = () =>
    choose(table, { place: lit[(place ? lit.indexOf(place) + 1 : 0) % lit.length] });
  const mayCounter = turn.forms.some((form) => form.type === "counter");
  const negotiate = mayCounter && button("negotiate", "", () => counter(table), say("negotiate"));
  const cancel = button(
    "cancel",
    "small",
    () => choose(table, { piece: null, place: null }),
    say("cancel"),
  );
  const mustPlace = lit.length > 0 && (chosen.piece !== null || turn.view.stage !== "after_roll");
  const prompt = mustPlace && make("p", "call", say("tap-the-map"));
  const confirming = place && [
    make("p", "about", place.about),
    box("placing", "pair", cancel, ...place.buttons.map((each) => table.offer(each, "primary"))),
  ];
  // A small phone has room for the whole map only beside two rows of buttons.
  const mayBuild =
    table.scene.is_asked && !mustPlace && table.scene.buttons.some(({ id }) => id === "end");
  const inOneRow = table.scene.buttons
    .map((each) => table.offer(each, each.id === "end" ? "primary" : ""))
    .reverse();
  const usual = mayBuild
    ? [purchases(table), box("ending", "pair", ...inOneRow)]
    : [prompt || (!turn.view.offer && table.news()), ...dockOf(table, negotiate)];
  return {
    parts: [
      turn.view.offer && offerTable(table, turn.view.offer),
      map(table, lit, place, tap),
      mayBuild ? table.news() : purchases(table),
      ...details.extras.filter(({ id }) => id === "wish").map((each) => table.offer(each)),
      ...briefing(table.scene),
      lit.length > 0 && button("next-place", "quiet", next, say("next-place")),
    ],
    dock: confirming || (chosen.piece ? [box("choosing", "pair", cancel, prompt)] : usual),
  };
}

/** @param {Table<Game>} table @param {HeldCard} card */
function heldCard(table, { id, name, about, count, obstacle, buttons }) {
  const { details } = table.game;
  const onMap = () => {
    chosen.piece = "knight";
    table.open("play");
  };
  const isKnightOnMap = id === "knight" && details.places.some(({ piece }) => piece === "knight");
  const { cards } = chosen;
  const resources = RESOURCES.flatMap((resource) => Array(cards[resource]).fill(resource));
  const takeTwo = resources.length === 2 && (() => table.play({ type: "play_plenty", resources }));
  const plenty = [
    picker(
      "plenty",
      cards,
      () => resources.length < 2,
      (cards) => choose(table, { cards }),
    ),
    button("play-plenty", "primary", takeTwo, say("take-these")),
  ];
  // What the card leads to is seen on the map.
  const ways = buttons.map((each) =>
    button(
      each.id,
      "lit",
      async () => (await table.play(each.chosen)) && table.open("play"),
      each.label,
    ),
  );
  return box(
    `card-${id}`,
    "well stack",
    make("h2", "", count > 1 ? `${name} × ${count}` : name, make("small", "", about)),
    obstacle && make("p", "aside", obstacle),
    isKnightOnMap && button("play-knight", "lit", onMap, say("play-card")),
    ...(id === "plenty" && !obstacle ? plenty : ways),
  );
}

/** @param {Table<Game>} table @returns {Pane} */
function cards(table) {
  forgetStaleChoice(table);
  const { turn, details } = table.game;
  const { rates = noCards(), supply } = turn.view.players[turn.seat] ?? {};
  const left = PIECES.map((piece) => `${say(piece)}\u00a0${supply?.[piece]}`).join(" · ");
  return {
    parts: [
      ...(details.cards.length > 0
        ? details.cards.map((card) => heldCard(table, card))
        : [line("no-cards", "aside")]),
      ...details.extras.filter(({ id }) => id !== "wish").map((each) => table.offer(each)),
      make("h2", "", say("rates")),
      make(
        "div",
        "five",
        ...RESOURCES.map((resource) =>
          make("div", `resource ${resource}`, ...cardFace(resource, `${rates[resource]}:1`)),
        ),
      ),
      make("p", "aside", `${say("pieces-left")} ${left}`),
    ],
  };
}

/** @param {Table<Game>} table @returns {Pane} */
function players({ game: { turn, details }, scene }) {
  const { players, order, rules } = turn.view;
  const rows = order
    .flatMap((seat) => players[seat] ?? [])
    .map((player) => {
      const figures = [
        `${say("duck")} ${details.ducks[player.seat]}/${rules.ducks_to_win}`,
        `${say("hand-size")} ${player.hand_size}`,
        `${say("card-count")} ${player.card_count}`,
        `${say("road-length")} ${player.road_length}`,
        `${say("knights")} ${player.knights}`,
      ];
      const awards = player.awards.map((award) => make("small", "truth", say(award)));
      return make(
        "li",
        `row ${scene.colours[player.seat]}`,
        make(
          "span",
          "",
          player.name,
          make(
            "small",
            "aside",
            player.playing
              ? figures.map((each) => each.replace(" ", "\u00a0")).join(" · ")
              : say("out"),
          ),
          ...awards,
        ),
        make("span", "figure", `${player.points}/${rules.points_to_win}`),
      );
    });
  return { parts: [make("ul", "", ...rows)] };
}

/** @type {Face<Game>} */
export const face = {
  points({ game: { turn } }) {
    const { points: own = 0, card_count = 0 } = turn.view.players[turn.seat] ?? {};
    return [card_count > 0 && `${say("held-cards")} ${card_count}`, points(own)]
      .filter(Boolean)
      .join(" · ");
  },
  holdings({ game: { turn } }) {
    const { hand } = turn.view;
    const held = RESOURCES.map((resource) =>
      box(
        `hand-${resource}`,
        `resource ${resource} ${hand[resource] > 0 ? "" : "none"}`,
        ...cardFace(resource, String(hand[resource])),
      ),
    );
    return [make("div", "five", ...held)];
  },
  tabs: { play, trade, cards, players },
};
