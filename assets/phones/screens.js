// What stands below the question, for each kind of screen. All text goes in as text, never as HTML.

/** @import { Card, Lesson, Reply, Request, Screens, Sight, Standing } from "./sight.js" */
/**
 * @typedef {object} Controls
 * @property {number[]} selected The places of the cards or proposals that were tapped, the latest last.
 * @property {(place: number, most: number) => void} toggle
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

/** @param {Part[]} parts */
export const present = (parts) => parts.flatMap((part) => (part ? [part] : []));

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} classes @param {Part[]} parts */
function make(tag, classes, ...parts) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...present(parts));
  return element;
}

/** @param {string} id @param {string} classes @param {(() => void) | false} onTap @param {Part[]} parts */
function button(id, classes, onTap, ...parts) {
  return Object.assign(make("button", classes, ...parts), {
    id,
    type: "button",
    disabled: !onTap,
    onclick: onTap || null,
  });
}

/** @param {boolean} isOn @param {HTMLElement} element */
function pressed(isOn, element) {
  element.setAttribute("aria-pressed", String(isOn));
  return element;
}

/** @param {string} id @param {string} [classes] */
const line = (id, classes = "") => make("p", classes, say(id));

/** @param {string} mark @param {string} text @param {string} note */
const face = (mark, text, note) => [
  make("span", "mark", mark),
  make("span", "", text, note && make("small", "", note)),
];

/** @param {Card[]} all @param {number} most How many can be selected. @param {Controls} controls */
function cards(all, most, controls) {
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
      button(`card-${place}`, `card ${look}`, onTap, ...shown),
    );
  });
}

/** @param {Standing[]} all */
function standings(all) {
  const row = (/** @type {Standing} */ seat) =>
    make(
      "li",
      `row ${seat.colour}`,
      make("span", "", seat.name),
      make("span", "figure", points(seat.points)),
    );
  return make("ol", "", ...all.map(row));
}

/** @param {Lesson} lesson */
function truthOf(lesson) {
  return [
    make("p", "truth", lesson.answer),
    lesson.explanation && make("p", "aside", lesson.explanation),
  ];
}

/** @param {Lesson} lesson */
function verdict(lesson) {
  const said = say(lesson.was_right ? "found" : "not-found");
  return make(
    "p",
    lesson.was_right ? "good" : "",
    said,
    make("small", "", `${say("seat-gains")} +${points(lesson.gain)}`),
  );
}

/** @param {Screens["join"]} screen */
function join(screen) {
  if (screen.closed) return [line(`refusal-${screen.closed}`, "bad")];
  return [
    line(
      screen.results_are_kept ? "results-kept" : "how",
      screen.results_are_kept ? "well" : "aside",
    ),
  ];
}

/** @param {Screens["lobby"]} screen @param {Sight} sight @param {Controls} controls */
function lobby({ teams }, sight, controls) {
  const choices = teams.map((team, place) => {
    const choose = () => controls.send({ choose_team: place });
    return pressed(
      sight.seat?.name === team.name,
      button(`team-${place}`, `row ${team.colour}`, choose, team.name),
    );
  });
  return [
    line("waiting-for-start"),
    teams.length > 0 && make("h2", "", say("choose-team")),
    ...choices,
    line("how", "well aside"),
  ];
}

/** @param {Screens["write"]} screen @param {Controls} controls */
function write(screen, controls) {
  const { lies, is_alone, is_done, last } = screen;
  const backing = lies.map((lie) => {
    const back = () => controls.reply({ back: lie.order });
    const shown = face(String(lie.backers), lie.text, lie.is_backed ? say("backed") : "");
    return pressed(lie.is_backed, button(`lie-${lie.order}`, "card", back, ...shown));
  });
  const own = lies.map((lie) => make("p", "well truth", lie.text));
  return [
    screen.is_struck && line("refusal-struck", "bad"),
    !is_alone && lies.length > 0 && make("h2", "", say("back-one")),
    ...(is_alone ? own : backing),
    is_done
      ? line("handed-in", "good")
      : button("pass", "", () => controls.reply("pass"), say("no-idea")),
    is_alone &&
      screen.may_write &&
      button("borrow", "", () => controls.reply("borrow"), say("borrow")),
    last &&
      make(
        "div",
        "well",
        make("small", "aside", say("last-round")),
        make("p", "truth", last.answer),
        verdict(last),
      ),
  ];
}

/** @param {Screens["pick"]} screen @param {Controls} controls */
function pick(screen, controls) {
  if (screen.is_done) return [line("handed-in", "good"), ...cards(screen.cards, 0, controls)];
  const [place] = controls.selected;
  const handIn = place !== undefined && (() => controls.reply({ pick: place }));
  return [
    make("h2", "", say("pick")),
    ...cards(screen.cards, 1, controls),
    button("confirm", "primary", handIn, say("hand-in")),
  ];
}

/** @param {Screens["truth"]} screen @param {Controls} controls */
function truth(screen, controls) {
  const { selected } = controls;
  const lies = selected.filter((place) => !screen.cards[place]?.is_true).length;
  const wasRight = screen.cards.some((card) => card.is_true && card.is_picked);
  const goOn = () => controls.reply(lies > 0 ? { propose: selected } : "pass");
  return [
    line(wasRight ? "found" : "not-found", wasRight ? "good" : "bad"),
    screen.explanation && make("p", "well", screen.explanation),
    screen.may_propose && line("propose", "aside"),
    ...cards(screen.cards, screen.may_propose ? 2 : 0, controls),
    screen.may_propose &&
      button("confirm", "primary", goOn, say(["all-fine", "propose-true"][lies] ?? "propose-same")),
  ];
}

/** @param {Screens["vote"]} screen @param {Controls} controls */
function vote({ proposals, is_done }, controls) {
  const ballot = proposals.map((proposal, place) => {
    const agrees = controls.selected.includes(place);
    const onTap =
      !is_done && proposal.has_a_say && (() => controls.toggle(place, proposals.length));
    const note = say(
      proposal.has_a_say
        ? proposal.cards.length === 1
          ? "is-true-too"
          : "mean-the-same"
        : "no-say",
    );
    const shown = face(agrees ? "✓" : "", proposal.cards.join(" = "), note);
    return pressed(
      agrees,
      button(`vote-${place}`, onTap || agrees ? "card" : "card faint", onTap, ...shown),
    );
  });
  if (is_done) return [line("others-vote", "good"), ...ballot];
  const handIn = () => controls.reply({ vote: controls.selected });
  return [
    make("h2", "", say("vote")),
    ...ballot,
    button("confirm", "primary", handIn, say("hand-in")),
  ];
}

/** @param {Screens["over"]} screen */
function over(screen) {
  const missed = screen.missed.map((lesson) =>
    make("li", "well", make("p", "", lesson.question), ...truthOf(lesson)),
  );
  return [
    standings(screen.standings),
    make("h2", "", say(missed.length > 0 ? "missed" : "none-missed")),
    make("ul", "", ...missed),
  ];
}

/** @param {Sight} sight @param {Controls} controls @returns {Part[]} */
export function partsOf(sight, controls) {
  const { screen } = sight;
  switch (screen.kind) {
    case "join":
      return join(screen);
    case "lobby":
      return lobby(screen, sight, controls);
    case "write":
      return write(screen, controls);
    case "pick":
      return pick(screen, controls);
    case "truth":
      return truth(screen, controls);
    case "vote":
      return vote(screen, controls);
    case "scored":
      return [
        verdict(screen.lesson),
        make("div", "well", ...truthOf(screen.lesson)),
        standings(screen.standings),
      ];
    case "over":
      return over(screen);
    case "removed":
    case "wait":
      return [];
  }
}
