// What belongs to the table and not to its game: hold-ups, votes, the rules, the log and the ways out.

/** @import { Line, Motion, Snapshot, TableNews } from "./snapshot.js" */
/** @import { Controls, Part } from "./parts.js" */

import { fetchRules } from "./line.js";
import { box, button, drawer, line, make, say } from "./parts.js";

/** Above every screen. @param {TableNews} news @param {Controls} controls @returns {Part[]} */
export function tableNews({ hold_up, pause, vote, outcome, has_a_say }, controls) {
  const goOn =
    has_a_say && button("go-on", "", () => controls.send({ pause: false }), say("go-on"));
  /** @param {string} id @param {Motion} on @param {boolean} agrees */
  const answer = (id, on, agrees) =>
    button(id, agrees ? "primary" : "", () => controls.send({ vote: { on, agrees } }), say(id));
  return [
    hold_up && box("hold-up", "urgent", hold_up),
    pause && box("pause", "urgent", pause, goOn),
    outcome && box("outcome", "urgent", outcome),
    vote &&
      box(
        "poll",
        "urgent",
        make("h2", "", vote.question),
        make("p", "", vote.tally),
        make(
          "div",
          "pair",
          answer("play-on", vote.motion, false),
          !vote.has_agreed && answer("agree", vote.motion, true),
        ),
      ),
  ];
}

/** @param {Snapshot} snapshot @param {Controls} controls @returns {Part[]} */
export function more({ table }, controls) {
  /** Whatever is chosen here is answered at the top of the page. @param {Parameters<Controls["send"]>[0]} request */
  const send = async (request) => (await controls.send(request)) && scrollTo(0, 0);
  /** A proposal can be the last word, so it takes a second tap. @param {string} id @param {Motion} motion */
  const proposal = (id, motion) => {
    const tap = () => {
      const isSure = unsure === id;
      unsure = isSure ? "" : id;
      return isSure ? send({ propose: motion }) : controls.redraw();
    };
    return button(
      id,
      unsure === id ? "danger" : "",
      tap,
      say(id),
      unsure === id && make("small", "", say("tap-again")),
    );
  };
  const finishes = [0, 1, 3].map((rounds) => proposal(`finish-${rounds}`, { finish: rounds }));
  const votes = [
    !table?.pause && button("pause-match", "", () => send({ pause: true }), say("pause-match")),
    line("all-must-agree", "aside"),
    ...(table?.may_finish ? finishes : []),
    proposal("adjourn", "adjourn"),
    make("h2", "", say("more")),
  ];
  return [
    ...(table?.has_a_say && !table.vote ? votes : []),
    button("sit-out", "", () => send({ sit_out: true }), say(table ? "take-break" : "sit-out")),
    button("leave", "", () => send("leave"), say("leave")),
  ];
}

/** The proposal that waits for its second tap. */
let unsure = "";
addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && target.closest("button")?.id !== unsure) unsure = "";
  },
  { capture: true },
);

/** @type {{ about: string, paragraphs: string[] | null }} */
let known = { about: "", paragraphs: null };

/** They are fetched when they are first opened. @param {Snapshot} snapshot @param {Controls} controls */
export function rules(snapshot, controls) {
  // The lobby's settings may have changed since they were last open.
  const about = controls.armed === "rules" ? `${snapshot.game?.[0]} ${snapshot.screen.kind}` : "";
  if (known.about !== about) {
    known = { about, paragraphs: null };
    if (about)
      fetchRules().then((paragraphs) => {
        known.paragraphs = paragraphs;
        controls.redraw();
      });
  }
  /** @param {string} text */
  const paragraph = (text) =>
    text.startsWith("# ") ? make("h2", "", text.slice(2)) : make("p", "", text);
  return drawer(
    "rules",
    say("rules"),
    controls,
    () => known.paragraphs?.map(paragraph) ?? [line("title-wait")],
  );
}

/** The latest turn first. @param {Line[]} lines @param {string[]} colours By seat. */
export function logLines(lines, colours) {
  /** @type {HTMLElement[][]} */
  const turns = [[]];
  for (const { text, turn_of, is_personal } of lines) {
    if (turn_of !== null) turns.unshift([make("li", `turn ${colours[turn_of] ?? ""}`, text)]);
    else turns[0]?.push(make("li", is_personal ? "personal" : "", text));
  }
  return make("ul", "log", ...turns.flat());
}
