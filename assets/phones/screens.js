// What stands below Bluff's question, for each kind of screen.

/** @import { Lesson, QuizSnapshot, Screens } from "./snapshot.js" */
/** @import { Controls, Part } from "./parts.js" */
import { desk } from "./desk.js";
import {
  button,
  cards,
  claim,
  drawer,
  face,
  line,
  make,
  nameOf,
  points,
  pressed,
  say,
  standings,
} from "./parts.js";
import { more, rules } from "./table.js";

/** @param {Lesson} lesson */
function truthOf(lesson) {
  return [
    make("p", "truth", lesson.answer),
    lesson.explanation && make("p", "aside", lesson.explanation),
  ];
}

/** How a round came out. @param {Lesson} lesson */
function recap(lesson) {
  const { was_right, gain, lie, team_pick } = lesson;
  const gained = gain !== null && make("small", "", `${say("seat-gains")} +${points(gain)}`);
  const fooled = lie?.fooled.map(nameOf).join(", ");
  const whose = say(team_pick === null ? "played-lie" : "team-lie");
  return make(
    "div",
    "well stack",
    ...truthOf(lesson),
    make("p", was_right ? "good" : "", say(was_right ? "found" : "not-found"), gained),
    team_pick && make("p", "", `${say("team-pick")} ${team_pick}`),
    lie &&
      make(
        "p",
        "",
        `${whose} ${lie.text}`,
        make("small", "", fooled ? `${say("fooled")} ${fooled}` : say("fooled-nobody")),
      ),
    ...lesson.carried.map((texts) => make("p", "", `${say("carried")} ${claim(texts)}`)),
  );
}

/** @param {Lesson | null} lesson */
const lastRound = (lesson) => (lesson ? [make("h2", "", say("last-round")), recap(lesson)] : []);

/** @param {Screens["write"]} screen @param {Controls} controls */
function write(screen, controls) {
  const { lies, is_alone, is_done, last } = screen;
  const backing = lies.map((lie) => {
    const back = screen.may_back && (() => controls.reply({ back: lie.order }));
    const shown = face(`${lie.backers}×`, lie.text, lie.is_backed ? say("backed") : "");
    return pressed(lie.is_backed, button(`lie-${lie.order}`, "card", back, ...shown));
  });
  const own = lies.map((lie) => make("p", "well truth", lie.text));
  return [
    screen.is_struck && line("refusal-struck", "bad"),
    screen.is_last_call && screen.may_back && line("last-call", "truth"),
    screen.may_back && lies.length > 0 && make("h2", "", say("back-one")),
    ...(is_alone ? own : backing),
    is_done
      ? line("handed-in", "good")
      : button("pass", "", () => controls.reply("pass"), say("no-idea")),
    is_alone &&
      screen.may_write &&
      button("borrow", "", () => controls.reply("borrow"), say("borrow")),
    ...lastRound(last),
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

/** To keep them past the laptop's leaving. @param {Lesson[]} missed */
function asFile(missed) {
  const text = missed.map((each) => [each.question, each.answer, each.explanation].join("\n"));
  return Object.assign(make("a", "", say("save-missed")), {
    id: "save-missed",
    download: "Bluff.txt",
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(`\ufeff${text.join("\n\n")}`)}`,
  });
}

/** @param {Lesson[]} missed */
export function missedQuestions(missed) {
  const rows = missed.map((lesson) =>
    make("li", "well", make("p", "", lesson.question), ...truthOf(lesson)),
  );
  return [
    make("h2", "", say(missed.length > 0 ? "missed" : "none-missed")),
    make("ul", "", ...rows),
    missed.length > 0 && asFile(missed),
  ];
}

/** @param {Screens["over"]} screen */
const over = (screen) => [
  standings(screen.standings),
  ...lastRound(screen.last),
  ...missedQuestions(screen.missed),
];

/** Below every screen of a running match. @param {QuizSnapshot} snapshot @param {Controls} controls */
function drawers(snapshot, controls) {
  const rounds = () =>
    [...snapshot.log].reverse().flatMap((each) => [make("h2", "", each.question), recap(each)]);
  return [
    ...(snapshot.log.length > 0 ? drawer("log", say("log"), controls, rounds) : []),
    ...(snapshot.table ? rules(snapshot, controls) : []),
    ...drawer("more", say(snapshot.table ? "table" : "more"), controls, () =>
      more(snapshot, controls),
    ),
  ];
}

/** @param {QuizSnapshot} snapshot @param {Controls} controls @returns {Part[]} */
export function quizParts(snapshot, controls) {
  const { screen } = snapshot;
  const amongFriends = snapshot.table ? drawers(snapshot, controls) : [];
  switch (screen.kind) {
    case "write":
      return [
        ...(snapshot.seat ? write(screen, controls) : [line("no-seat")]),
        ...drawers(snapshot, controls),
      ];
    case "pick":
      return [...pick(screen, controls), ...lastRound(screen.last), ...amongFriends];
    case "truth":
      return [...truth(screen, controls), ...amongFriends];
    case "vote":
      return [...vote(screen, controls), ...amongFriends];
    case "scored":
      return [recap(screen.lesson), standings(screen.standings), ...drawers(snapshot, controls)];
    case "over":
      return over(screen);
    case "desk":
      return desk(screen, snapshot.round, controls);
    default:
      return [];
  }
}
