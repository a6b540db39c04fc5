// A seat in a game with turns: its tabs, the dock with the main thing to do, and the latest news.
// The game's own module fills the tabs. No rule is repeated here: the laptop says what is refused.

/** @import { Button, Line, Scene, Screens, Snapshot } from "./snapshot.js" */
/** @import { Controls, Part } from "./parts.js" */

/**
 * What a game's module is given.
 * @template Game
 * @typedef {object} Table
 * @property {Game} game
 * @property {Scene} scene
 * @property {string} match
 * @property {number} prompt
 * @property {(chosen: unknown) => Promise<boolean>} play Gives whether the move was taken.
 * @property {(offered: Button, classes?: string) => HTMLElement} offer A button that the laptop has sent.
 * @property {(tab: string) => void} open
 * @property {Controls["redraw"]} redraw
 * @property {() => void} compose Asks the timer to wait, since the player is busy with an offer.
 * @property {() => Part} news
 */

/**
 * @typedef {object} Pane
 * @property {Part[]} parts
 * @property {Part[]} [dock] In place of the scene's buttons.
 */

/**
 * @template Game
 * @typedef {object} Face
 * @property {(table: Table<Game>) => string} points
 * @property {(table: Table<Game>) => Part[]} holdings
 * @property {Record<string, (table: Table<Game>) => Pane>} tabs The first is `play`.
 */

import { callPlayer } from "./alerts.js";
import { memory } from "./line.js";
import { box, button, drawer, make, pressed, say } from "./parts.js";
import { logLines, more, rules } from "./table.js";

const LATEST_LINES = 3;
/** Being asked again so soon after one's own move is no news. */
const OWN_MOVE_MS = 1500;
/** A player who has touched the page so recently is left in their tab when they are asked. */
const BUSY_MS = 6000;
const COMPOSING_EVERY_MS = 1500;

/** What the player has opened or missed in this match. */
const begin = (match = "") => ({
  match,
  tab: "play",
  wasAsked: false,
  movedAt: -Infinity,
  /** The number of the log's last line at the player's last move. */
  movedAfter: -1,
  /** The first and the last line that came while the phone was locked. @type {[number, number] | null} */
  missed: null,
  /** A button that waits to be confirmed. @type {{ offered: Button, prompt: number } | null} */
  warned: null,
});
let seat = begin();
let [touchedAt, composedAt, wasAway] = [-Infinity, -Infinity, true];

addEventListener("pointerdown", () => {
  touchedAt = performance.now();
});
document.addEventListener("visibilitychange", () => {
  wasAway = true;
});

/** With each snapshot that has come from the laptop. @param {Screens["board"]} screen @param {boolean} wasCutOff */
export function hear({ scene, occasion }, wasCutOff) {
  if (seat.match !== occasion.match_id)
    seat = { ...begin(occasion.match_id), movedAfter: lastNumber(scene.log) };
  const now = performance.now();
  if (scene.is_asked && !seat.wasAsked && now - seat.movedAt > OWN_MOVE_MS) {
    callPlayer();
    if (now - touchedAt > BUSY_MS) showTab("play");
  }
  seat.wasAsked = scene.is_asked;
  if (document.hidden) return;
  const [seen, latest] = [memory.get("seen"), lastNumber(scene.log)];
  if ((wasAway || wasCutOff) && seen?.match === seat.match && latest > seen.number) {
    seat.missed = [seat.missed?.[0] ?? seen.number + 1, latest];
    showTab("play");
  }
  wasAway = false;
  if (seen?.number !== latest) memory.set("seen", { match: seat.match, number: latest });
}

/** @param {Line[]} log */
const lastNumber = (log) => log[log.length - 1]?.number ?? -1;

/** @param {string} tab */
function showTab(tab) {
  Object.assign(seat, { tab, warned: null });
  scrollTo(0, 0);
}

/** What has happened to the player since their last move, and what has happened last. @param {Scene} scene */
function news({ log }) {
  const [first, last] = seat.missed ?? [0, -1];
  const told = log.filter(
    ({ turn_of, number }) => turn_of === null && (number < first || number > last),
  );
  const isOwn = (/** @type {Line} */ line) => line.is_personal && line.number > seat.movedAfter;
  const isRecent = (/** @type {Line} */ line, /** @type {number} */ place) =>
    place >= told.length - LATEST_LINES || isOwn(line);
  const latest = told
    .filter(isRecent)
    .slice(-2 * LATEST_LINES)
    .reverse();
  return box(
    "news",
    "",
    make(
      "ul",
      "log",
      ...latest.map((line) => make("li", line.is_personal ? "personal" : "", line.text)),
    ),
  );
}

/** @param {Scene} scene @param {Controls} controls */
function meanwhile({ log, colours }, controls) {
  const [first, last] = seat.missed ?? [0, -1];
  const lines = log.filter(({ number }) => first <= number && number <= last);
  const putAway = () => {
    seat.missed = null;
    controls.redraw();
  };
  const title = make(
    "div",
    "spread",
    make("h2", "", say("meanwhile")),
    button("missed-ok", "small", putAway, say("ok")),
  );
  return lines.length > 0 && box("missed", "well stack", title, logLines(lines, colours));
}

/** @param {Screens["board"]} screen @param {Controls} controls @returns {Table<unknown>} */
function tableOf({ scene, occasion, is_sending, millis_left }, controls) {
  /** @param {unknown} chosen */
  const play = async (chosen) => {
    if (is_sending) return false;
    const [tap = 0] = crypto.getRandomValues(new Uint32Array(1));
    Object.assign(seat, {
      movedAt: performance.now(),
      movedAfter: lastNumber(scene.log),
      missed: null,
      warned: null,
    });
    return controls.send({ play: { to: occasion, tap, chosen } });
  };
  /** @param {Button} offered */
  const press = (offered) => {
    if (offered.refusal) return controls.redraw(offered.refusal);
    if (!offered.warning) return play(offered.chosen);
    seat.warned = { offered, prompt: occasion.prompt };
    return controls.redraw();
  };
  return {
    game: scene.game,
    scene,
    match: occasion.match_id,
    prompt: occasion.prompt,
    play,
    offer: (offered, classes = "") =>
      button(
        offered.id,
        offered.refusal ? "refused" : classes,
        () => press(offered),
        offered.label,
      ),
    open(tab) {
      showTab(tab);
      controls.redraw();
    },
    redraw: controls.redraw,
    compose() {
      if (millis_left === null || performance.now() - composedAt < COMPOSING_EVERY_MS) return;
      composedAt = performance.now();
      controls.tell("composing");
    },
    news: () => news(scene),
  };
}

/** The scene's buttons: the main one large, and the others in a row above it. @param {Table<unknown>} table @param {Part[]} others */
export function dockOf({ scene, offer }, ...others) {
  const main = scene.buttons.find((each) => !each.refusal && !NEVER_MAIN.includes(each.id));
  const rest = [
    ...scene.buttons.filter((each) => each !== main).map((each) => offer(each)),
    ...others,
  ];
  return [
    rest.some(Boolean) && box("lesser", "pair", ...rest),
    main && offer(main, "primary main"),
  ];
}

/** Nobody should take these for the next step. */
const NEVER_MAIN = ["undo", "withdraw", "bankrupt"];

/** @param {Table<unknown>} table @param {Button} offered */
function confirmation(table, { warning, label, chosen }) {
  const cancel = () => {
    seat.warned = null;
    table.redraw();
  };
  return [
    make("p", "", warning),
    box(
      "confirming",
      "pair",
      button("confirm", "primary", () => table.play(chosen), label),
      button("cancel", "", cancel, say("cancel")),
    ),
  ];
}

/**
 * @param {Face<any>} face @param {Snapshot} snapshot @param {Screens["board"]} screen @param {Controls} controls
 * @returns {{ points: string, holdings: Part[], parts: Part[] }}
 */
export function boardParts(face, snapshot, screen, controls) {
  const table = tableOf(screen, controls);
  const { scene } = screen;
  const moreTab = () => ({
    parts: [
      ...drawer("log", say("log"), controls, () => [
        box("whole-log", "", logLines(scene.log, scene.colours)),
      ]),
      ...rules(snapshot, controls),
      ...more(snapshot, controls),
    ],
  });
  /** @type {Face<unknown>["tabs"]} */
  const tabs = { ...face.tabs, more: moreTab };
  /** @type {Pane} */
  const pane = (tabs[seat.tab] ?? moreTab)(table);
  const toPlay =
    scene.is_asked && button("to-play", "primary", () => table.open("play"), say("your-move"));
  const warned = seat.warned?.prompt === table.prompt && confirmation(table, seat.warned.offered);
  const dock = warned || (pane.dock ?? (seat.tab === "play" ? dockOf(table) : [toPlay]));
  const handles = Object.keys(tabs).map((tab) => {
    const isCalling = tab === "play" && scene.is_asked;
    return pressed(
      tab === seat.tab,
      button(`tab-${tab}`, isCalling ? "calling" : "", () => table.open(tab), say(`tab-${tab}`)),
    );
  });
  const problem = Object.assign(make("p", "bad", controls.problem), {
    id: "refusal",
    role: "alert",
  });
  return {
    points: face.points(table),
    holdings: face.holdings(table),
    parts: [
      box(
        `pane-${seat.tab}`,
        "pane",
        seat.tab === "play" && meanwhile(scene, controls),
        ...pane.parts,
      ),
      box("foot", "", box("dock", "", problem, ...dock), make("nav", "", ...handles)),
    ],
  };
}

/** The roll, and what the player should know. @param {Scene} scene */
export function briefing({ roll, notes }) {
  const dice = roll?.map((face) => make("span", "die", String(face))) ?? [];
  const sum = roll && make("span", "", `= ${roll.reduce((one, other) => one + other)}`);
  return [
    roll && box("roll-shown", "dice", ...dice, sum),
    ...notes.map((note) => make("p", "note", note)),
  ];
}
