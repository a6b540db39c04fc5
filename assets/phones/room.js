// The screens that are the same in every game: the way in, the lobby, a break and the results.

/** @import { Company, Screens, Snapshot } from "./snapshot.js" */
/** @import { Controls, Part } from "./parts.js" */

import { memory } from "./line.js";
import { button, drawer, line, make, pressed, say } from "./parts.js";
import { missedQuestions } from "./screens.js";
import { logLines, more, rules } from "./table.js";

/** @param {Snapshot} snapshot */
const howToBluff = (snapshot) => "round" in snapshot && line("how", "well aside");

/** @param {Screens["join"]} screen @param {Snapshot} snapshot */
function join({ closed, refused }, snapshot) {
  return [
    refused && line(`refusal-${refused}`, "bad"),
    closed ? line(`refusal-${closed}`, "bad") : howToBluff(snapshot),
    closed === "full" && snapshot.game && line("make-room", "aside"),
    line("coming-back", "aside"),
  ];
}

/** @param {Screens["comeback"]} screen @param {Controls} controls */
function comeback({ is_knocking, is_unattended, number }, controls) {
  const isAtLaptop = is_knocking && !is_unattended;
  return [
    line(isAtLaptop ? "knocking" : is_knocking ? "knocking-unattended" : "calling"),
    isAtLaptop && number !== null && make("p", "truth", `${say("your-number")} ${number}.`),
    button("cancel", "", () => controls.send("leave"), say("cancel")),
  ];
}

/** @param {Screens["sitting_out"]} screen @param {Snapshot} snapshot @param {Controls} controls */
function sittingOut({ may_return }, snapshot, controls) {
  const comeBack = () => controls.send({ sit_out: false });
  const { seats = [], answer = null } = snapshot.table?.vacancies ?? {};
  const offers = seats.map(([seat, bot]) =>
    button(
      `take-seat-${seat}`,
      "",
      () => controls.send({ ask_for_seat: seat }),
      `${say("take-seat")} ${bot}`,
    ),
  );
  return [
    may_return && snapshot.table && !("round" in snapshot) && line("bot-plays"),
    may_return ? button("play-again", "primary", comeBack, say("play-again")) : line("next-match"),
    answer && make("p", "well truth", answer),
    offers.length > 0 && line("or-take-seat"),
    ...offers,
    button("leave", "quiet", () => controls.send("leave"), say("leave")),
  ];
}

/** @param {Company} company @param {Controls} controls */
function looks({ colours, tokens, players }, controls) {
  const swatches = colours.map(({ value, label, is_own, is_free }) => {
    const choose = (is_free || is_own) && (() => controls.send({ choose_colour: value }));
    return pressed(is_own, button(`colour-${value}`, `swatch ${value}`, choose, label));
  });
  const pieces = tokens.map(({ value, label, is_own, is_free }) => {
    const choose = (is_free || is_own) && (() => controls.send({ choose_token: value }));
    return pressed(is_own, button(`token-${value}`, "", choose, label));
  });
  return [
    make("h2", "", say("your-colour")),
    make("div", "choices", ...swatches),
    make("h2", "", say("your-token")),
    make("div", "choices", ...pieces),
    make("h2", "", say("at-the-table")),
    make("ul", "", ...players.map(([name, colour]) => make("li", `row ${colour}`, name))),
  ];
}

/** @param {Screens["lobby"]} screen @param {Snapshot} snapshot @param {Controls} controls */
function lobby({ teams, lacks_place, company }, snapshot, controls) {
  const last = memory.get("result")?.screen;
  const choices = teams.map((colour, place) => {
    const choose = () => controls.send({ choose_team: place });
    return pressed(
      "seat" in snapshot && snapshot.seat?.colour === colour,
      button(`team-${place}`, `row ${colour}`, choose, say(`team-${colour}`)),
    );
  });
  return [
    line(lacks_place ? "lacks-place" : "waiting-for-start"),
    teams.length > 0 && make("h2", "", say("choose-team")),
    ...choices,
    howToBluff(snapshot) ||
      (company && make("p", "well aside", `${snapshot.game?.[1]}: ${company.about_game}`)),
    ...(last?.kind === "over" && last.missed.length > 0 ? missedQuestions(last.missed) : []),
    ...(company ? [...looks(company, controls), ...rules(snapshot, controls)] : []),
    ...drawer("more", say("more"), controls, () => more(snapshot, controls)),
  ];
}

/** @param {Screens["results"]} screen @param {Controls} controls */
function results({ standings, has_won, log }, controls) {
  const rows = standings.map(([name, colour, score]) =>
    make("li", `row ${colour}`, make("span", "", name), make("span", "figure", score)),
  );
  return [
    has_won && line("you-win", "good"),
    make("ol", "", ...rows),
    line("stay-for-more", "aside"),
    ...drawer("log", say("log"), controls, () => [logLines(log, [])]),
  ];
}

/** Null for a game's own screen. @param {Snapshot} snapshot @param {Controls} controls @returns {Part[] | null} */
export function roomParts(snapshot, controls) {
  const { screen } = snapshot;
  switch (screen.kind) {
    case "join":
      return join(screen, snapshot);
    case "comeback":
      return comeback(screen, controls);
    case "removed":
      return [line(screen.is_for_good ? "removed-for-good" : "removed-for-now")];
    case "sitting_out":
      return sittingOut(screen, snapshot, controls);
    case "lobby":
      return lobby(screen, snapshot, controls);
    case "results":
      return results(screen, controls);
    default:
      return null;
  }
}
