// The lecturer's own phone: the buttons of the laptop, and the lies and names that it hides.

/** @import { Entry, Order, Round, Screens } from "./snapshot.js" */
/** @import { Controls, Part } from "./parts.js" */
import { button, cards, claim, drawer, line, make, say, standings } from "./parts.js";

/** @param {string} id @param {string} word @param {Order} order @param {Controls} controls */
const orderButton = (id, word, order, controls, classes = "") =>
  button(id, classes, () => controls.send({ order }), say(`desk-${word}`));

/** For what cannot be undone. @param {string} word @param {Order} order @param {Controls} controls */
function askTwice(word, order, controls) {
  return controls.armed === word
    ? orderButton(`${word}-confirm`, "sure", order, controls, "danger")
    : button(word, "", () => controls.arm(word), say(`desk-${word}`));
}

/** @param {Screens["desk"]} screen @param {number} prompt @param {Controls} controls */
function mainButton({ stage, may_start, checks_cards }, prompt, controls) {
  /** @param {string} word @param {Order} order */
  const main = (word, order = { go_on: prompt }) =>
    orderButton(word, word, order, controls, "primary");
  switch (stage) {
    case "gathering":
      return may_start && main("start", "start");
    case "writing":
      return main(checks_cards ? "end-writing" : "deal");
    case "checking":
      return main("deal", { deal: prompt });
    case "picking":
      return main("reveal");
    case "ruling":
      return main("score");
    case "scored":
      return main("next");
    default:
      return null;
  }
}

/** @param {string[]} all @param {Controls} controls */
function lies(all, controls) {
  const row = (/** @type {string} */ lie, /** @type {number} */ place) => {
    const strike = orderButton(`strike-${place}`, "remove", { strike_lie: lie }, controls);
    return make("div", "row", make("span", "", lie), strike);
  };
  const none = all.length === 0 && line("desk-no-lies", "aside");
  return [make("h2", "", say("desk-lies")), none, ...all.map(row)];
}

/** @param {Screens["desk"]} screen @param {number} prompt @param {Controls} controls */
function ruling(screen, prompt, controls) {
  const { selected } = controls;
  const lies = selected.filter((place) => !screen.cards[place]?.is_true).length;
  /** @type {Order} */
  const undo = { keep_rulings: [prompt, screen.rulings.length - 1] };
  const word = lies > 1 ? "same" : "also-true";
  return [
    line("propose", "aside"),
    ...cards(screen.cards, 2, controls),
    lies > 0 && orderButton("rule", word, { rule: [prompt, selected] }, controls),
    ...screen.rulings.map((texts) => make("p", "well", claim(texts))),
    screen.rulings.length > 0 && orderButton("undo", "undo", undo, controls),
  ];
}

/** @param {Entry} entry @param {Controls} controls */
function student({ number, name, standing, is_silent }, controls) {
  const state = standing === "playing" ? is_silent && "silent" : standing;
  /** @param {string} word @param {Order} order */
  const offer = (word, order) => orderButton(`${word}-${number}`, word, order, controls);
  const offers =
    standing === "removed" || standing === "kept_out"
      ? [offer("restore", { set_standing: [number, "playing"] })]
      : [
          offer("remove-name", { remove_name: number }),
          offer("remove", { set_standing: [number, "removed"] }),
        ];
  const about = state && make("small", "aside", say(`desk-${state}`));
  return make("div", "row", make("span", "", name, about), ...offers);
}

/** @param {[number, string]} knock @param {Controls} controls */
function knock([id, name], controls) {
  const answers = [
    orderButton(`give-seat-${id}`, "give-seat", { answer_knock: [id, true] }, controls, "primary"),
    orderButton(`refuse-${id}`, "refuse", { answer_knock: [id, false] }, controls),
  ];
  const text = make("p", "", `${name} ${say("desk-knock")}`);
  return make("div", "well stack", text, make("div", "pair", ...answers));
}

/** @param {Screens["desk"]} screen @param {Round | null} round @param {Controls} controls @returns {Part[]} */
export function desk(screen, round, controls) {
  const { stage, students } = screen;
  const prompt = round?.occasion.prompt ?? 0;
  const awaited = students.filter((entry) => entry.is_awaited).map((entry) => entry.name);
  const named = `${awaited.slice(0, 5).join(", ")}${awaited.length > 5 ? ` … (${awaited.length})` : ""}`;
  const isPaused = round?.is_paused ?? false;
  const playing = students.filter((entry) => entry.standing === "playing").length;
  return [
    mainButton(screen, prompt, controls),
    (stage === "writing" || stage === "picking") &&
      make(
        "div",
        "pair",
        orderButton("pause", isPaused ? "resume" : "pause", { pause: !isPaused }, controls),
        orderButton("add-time", "add-time", "add_time", controls),
      ),
    ...(stage === "writing" || stage === "checking" ? lies(screen.lies, controls) : []),
    ...(stage === "ruling" ? ruling(screen, prompt, controls) : []),
    stage === "over" && line("desk-over", "good"),
    (stage === "scored" || stage === "over") && standings(screen.standings),
    ...screen.knocks.map((each) => knock(each, controls)),
    awaited.length > 0 && make("p", "aside", `${say("desk-awaited")} ${named}`),
    round &&
      make(
        "div",
        "pair",
        stage !== "scored" && askTwice("skip", { skip_question: prompt }, controls),
        askTwice("end", "end", controls),
      ),
    ...drawer("students", `${say("desk-students")} ${playing}`, controls, () =>
      students.map((entry) => student(entry, controls)),
    ),
  ];
}
