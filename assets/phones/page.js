// The page's frame: the header, the question, the clock and the one text field.

/** @import { Reply, Request, Snapshot, Verdict } from "./snapshot.js" */
/** @import { Trouble } from "./line.js" */
/** @import { Controls, Part } from "./parts.js" */

import { secondsLeft, setClock } from "./clock.js";
import { ask, follow, memory, shareDraft, tell } from "./line.js";
import { box, lengthOf, nameOf, patch, points, present, say } from "./parts.js";
import { roomParts } from "./room.js";
import { quizParts } from "./screens.js";
import { tableNews } from "./table.js";
import { ignoreSecondTaps } from "./taps.js";

const MOST_CHARS = { join: 16, write: 80 };
const URGENT_SECONDS = 10;
/** In a game with turns the clock shows only for this long before the table plays for the seat. */
const IDLE_WARNING_SECONDS = 30;
const RELOAD_AFTER_MS = 2000;
/** A page that was in a lobby so recently joins again by itself when the laptop has restarted. */
const REJOIN_WITHIN_MS = 30 * 60 * 1000;
/** What the laptop's window can draw, as runs of code points. @type {[number, number][] | null} */
const LETTERS = JSON.parse(document.documentElement.dataset.letters ?? "null");

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
// It is never replaced, so that news closes no keyboard and loses no letter.
const field = /** @type {HTMLInputElement} */ (byId("text"));

/** @type {Snapshot | null} */
let snapshot = null;
let seenAt = 0;
/** The kind of screen, the match and Bluff's prompt. What was typed or tapped lasts as long as this. */
let step = "";
/** @type {number[]} */
let selected = [];
/** A button that asks for a second tap, or a drawer that is open. */
let armed = "";
/** The step in which a request is on its way. @type {string | null} */
let sendingIn = null;
/** @type {Trouble | null} */
let trouble = null;
let problem = "";
/** The modules of a game with turns, which are fetched once it is played. @type {{ id: string, board: typeof import("./board.js"), face: import("./board.js").Face<unknown> } | null} */
let game = null;

/** @param {Snapshot | null} any */
const quizOf = (any) => (any && "round" in any ? any : null);

/** @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {Verdict["refusal"]} refusal */
function inWords(refusal) {
  if (refusal === null) return "";
  return typeof refusal === "string" ? say(`refusal-${refusal}`) : refusal["by-rules"];
}

/** @param {Request} request */
async function send(request) {
  if (sendingIn === step) return false;
  const sentIn = step;
  [sendingIn, problem] = [sentIn, ""];
  draw();
  const verdict = await ask(request, () => step === sentIn);
  if (sendingIn === sentIn) sendingIn = null;
  if (request === "leave") memory.set("lobby", null);
  if (verdict) see(verdict.snapshot, verdict.askedAt);
  if (verdict && step === sentIn) {
    problem = inWords(verdict.refusal);
    const isTruth = verdict.refusal === "is-the-truth";
    byId("problem").classList.toggle("good", isTruth);
    if (isTruth) field.value = "";
    if (typeof request === "object" && "order" in request && "rule" in Object(request.order)) {
      selected = [];
    }
    keepDraft();
  }
  draw();
  return verdict?.refusal === null;
}

/** @param {Reply} reply */
function answer(reply) {
  const round = quizOf(snapshot)?.round;
  if (round) send({ answer: { to: round.occasion, reply } });
}

/** @param {string} why */
function redraw(why = "") {
  problem = why;
  draw();
}

/** @param {number} place @param {number} most */
function toggle(place, most) {
  const others = selected.filter((other) => other !== place);
  // A pick can be changed, but a vote can also be left out.
  const isUnticked = others.length < selected.length && snapshot?.screen.kind !== "pick";
  selected = isUnticked ? others : [...others, place].slice(-most);
  keepDraft();
  draw();
}

/** @param {string} what The same again closes it. */
function arm(what) {
  armed = armed === what ? "" : what;
  draw();
}

/** Here for a reload, and at the laptop in case the phase ends before it is confirmed. */
function keepDraft() {
  memory.set("draft", { step, typed: field.value, selected });
  const { screen, round } = quizOf(snapshot) ?? {};
  if (!screen || !round) return;
  const [place] = selected;
  /** @param {Reply | null} reply */
  const share = (reply) => shareDraft({ to: round.occasion, reply });
  if (screen.kind === "write" && screen.may_write) {
    share(field.value.trim() ? { write: field.value } : null);
  } else if (screen.kind === "pick" && !screen.is_done) {
    share(place === undefined ? null : { pick: place });
  } else if (screen.kind === "vote" && !screen.is_done) {
    share(place === undefined ? null : { vote: selected });
  }
}

function submit() {
  if (snapshot?.screen.kind === "join") {
    send({ join: { name: field.value, results_are_kept: snapshot.screen.results_are_kept } });
  } else {
    answer({ write: field.value });
  }
}

/** @param {Snapshot} news @param {number} askedAt */
function see(news, askedAt) {
  // Two answers can overtake each other. A restarted laptop counts from the beginning, though.
  if (snapshot && news.revision < snapshot.revision && askedAt <= seenAt) return;
  const [wasCutOff, before] = [trouble !== null, snapshot?.screen];
  [snapshot, seenAt, trouble] = [news, performance.now(), null];
  const { screen } = news;
  const round = quizOf(news)?.round;
  const next = `${screen.kind} ${screen.kind === "board" ? screen.occasion.match_id : JSON.stringify(round?.occasion)}`;
  const isNewStep = step !== next;
  if (screen.kind === "board") {
    setClock(screen.millis_left, true);
    // A reason holds only for the moment in which it was given.
    if (before?.kind !== "board" || before.scene.call !== screen.scene.call) problem = "";
  } else {
    setClock(round && !round.is_paused ? round.millis_left : null, isNewStep, round?.most_seconds);
  }
  fetchGame(news);
  if (screen.kind === "board" && game?.id === news.game?.[0]) game?.board.hear(screen, wasCutOff);
  remember(news);
  if (isNewStep) beginStep(next, news);
  // A restarted laptop has forgotten the draft.
  if (round && (isNewStep || wasCutOff) && (field.value || selected.length > 0)) keepDraft();
  draw();
  if (isNewStep) {
    scrollTo(0, 0);
    byId("title").focus();
    write("spoken", quizOf(news)?.round ? say(`title-${screen.kind}`) : titleOf(news));
    rejoin(news);
  }
}

/** Already in the lobby, so that the match begins with no wait. @param {Snapshot} news */
async function fetchGame(news) {
  const id = news.game?.[0];
  if (!id || quizOf(news) || game?.id === id) return;
  try {
    const [board, { face }] = await Promise.all([import("./board.js"), import(`./${id}.js`)]);
    game = { id, board, face };
    if (snapshot?.screen.kind === "board") board.hear(snapshot.screen, false);
    draw();
  } catch {
    // A browser never tries a module again that has failed to load. This page keeps its place.
    setTimeout(() => trouble === null && location.reload(), RELOAD_AFTER_MS);
  }
}

/** @param {Snapshot} shown */
function titleOf({ screen, game, ...rest }) {
  if (screen.kind === "board") return screen.scene.call;
  if (screen.kind === "results") return screen.title;
  if (screen.kind === "join" && game) return game[1];
  if (screen.kind === "sitting_out" && screen.may_return && !("round" in rest))
    return say("title-break");
  return ("round" in rest && rest.round?.question) || say(`title-${screen.kind}`);
}

/** @param {string} next @param {Snapshot} news */
function beginStep(next, { screen }) {
  const kept = memory.get("draft");
  const proposals = screen.kind === "vote" ? screen.proposals : [];
  const own = proposals.flatMap((each, place) => (each.is_own && each.has_a_say ? [place] : []));
  const name = screen.kind === "join" ? (memory.get("name") ?? "") : "";
  [step, armed, problem] = [next, "", ""];
  [field.value, selected] = kept?.step === step ? [kept.typed, kept.selected] : [name, own];
}

/** @param {Snapshot | null} any */
const isResult = (any) => any?.screen.kind === "over" || any?.screen.kind === "results";

/** What a reload must find even if the laptop has gone by then. @param {Snapshot} news */
function remember(news) {
  const { name, screen } = news;
  if (name) memory.set("name", name);
  // It stays through the lobby of a rematch.
  if (isResult(news)) memory.set("result", news);
  else if (quizOf(news)?.round || screen.kind === "board") memory.set("result", null);
  memory.set("farewell", news.farewell);
  if (screen.kind !== "join") {
    memory.set("lobby", screen.kind === "lobby" && !news.farewell ? Date.now() : null);
  }
}

/** @param {Snapshot} news */
function rejoin({ screen }) {
  if (screen.kind !== "join") return;
  const wasInLobby = Date.now() - (memory.get("lobby") ?? 0) < REJOIN_WITHIN_MS;
  const hasAgreed = !screen.results_are_kept || memory.get("agreed") === true;
  memory.set("lobby", null);
  if (wasInLobby && hasAgreed && !screen.refused && !screen.closed) submit();
}

function draw() {
  const isOver = isResult(snapshot);
  const farewell = trouble === "gone" ? null : memory.get("farewell");
  const why = farewell ?? (isOver ? null : trouble);
  write("lost", why ? say(why) : "");
  byId("lost").className = farewell ? "calm" : "";
  const isClosed = trouble === "gone" || (farewell !== null && farewell !== "put-aside");
  const shown = isClosed && !isOver ? memory.get("result") : snapshot;
  byId("main").hidden = !shown;
  // Nothing that is tapped could arrive.
  byId("main").toggleAttribute("inert", farewell === "put-aside");
  if (!shown) return;
  const { name, colour, table, screen } = shown;
  const { seat, round, notice } = quizOf(shown) ?? {};
  const isAsked = screen.kind === "board" && screen.scene.is_asked;
  document.body.className = `${seat?.colour ?? colour ?? ""} ${isAsked ? "asked" : ""}`.trim();
  document.body.dataset.screen = screen.kind;
  write("who", [...new Set(present([name, seat && nameOf(seat)]))].join(" · ") || "Tafelrunde");
  byId("round").hidden = !round && screen.kind !== "board";
  const double = round?.counts_double ? ` · ${say("double")}` : "";
  write("number", round ? `${say("round")} ${round.number}/${round.of}${double}` : "");
  write("title", titleOf(shown));
  if (isAsked) write("spoken", titleOf(shown));
  byId("title").className = round ? `question ${lengthOf(round.question)}` : "";
  write("notice", notice ? `${say("round")} ${notice.round}: ${say(`fate-${notice.fate}`)}` : "");
  write("problem", screen.kind === "board" ? "" : problem);
  const isSending = sendingIn === step || (screen.kind === "board" && screen.is_sending);
  write("sending", isSending ? say("sending") : "");
  drawField(shown, isSending);
  /** @type {Controls} */
  const controls = { selected, toggle, armed, arm, send, tell, reply: answer, problem, redraw };
  const { points, holdings, parts } = contents(shown, controls);
  write("points", points);
  patch(byId("holdings"), box("holdings", "", ...holdings));
  patch(byId("table"), box("table", "", ...(table ? tableNews(table, controls) : [])));
  patch(byId("screen"), box("screen", "", ...parts));
  tick();
}

/** @param {Snapshot} shown @param {Controls} controls @returns {{ points: string, holdings: Part[], parts: Part[] }} */
function contents(shown, controls) {
  const [{ screen }, quiz] = [shown, quizOf(shown)];
  if (screen.kind === "board" && game && game.id === shown.game?.[0]) {
    return game.board.boardParts(game.face, shown, screen, controls);
  }
  return {
    points: quiz?.seat && screen.kind !== "lobby" ? points(quiz.seat.points) : "",
    holdings: [],
    parts: roomParts(shown, controls) ?? (quiz ? quizParts(quiz, controls) : []),
  };
}

/** @param {Snapshot} shown @param {boolean} isSending */
function drawField({ screen }, isSending) {
  const isJoining = screen.kind === "join";
  const isInTeam = screen.kind === "write" && !screen.is_alone;
  byId("typing").hidden = !(isJoining || (screen.kind === "write" && screen.may_write));
  write("terms", isJoining && screen.results_are_kept ? say("results-kept") : "");
  write("label", say(isJoining ? "your-name" : "write"));
  write("send", say(isSending ? "sending" : isJoining ? "join" : isInTeam ? "suggest" : "hand-in"));
  field.maxLength = isJoining ? MOST_CHARS.join : MOST_CHARS.write;
  const lacking = [...new Set(field.value.normalize())].filter((letter) => !isDrawable(letter));
  write("letters", lacking.length > 0 ? `${say("cannot-draw")} ${lacking.join(" ")}` : "");
}

/** @param {string} letter */
function isDrawable(letter) {
  const point = letter.codePointAt(0) ?? 0;
  return LETTERS?.some(([first, last]) => first <= point && point <= last) ?? true;
}

function tick() {
  const seconds = secondsLeft();
  const isFarOff = snapshot?.screen.kind === "board" && (seconds ?? 0) > IDLE_WARNING_SECONDS;
  const time = seconds === null || isFarOff ? "" : `${seconds} s`;
  // The second stands beside the field, since a keyboard pushes the first out of view.
  for (const id of ["clock", "field-clock"]) {
    write(id, quizOf(snapshot)?.round?.is_paused ? say("paused") : time);
    byId(id).classList.toggle("short", seconds !== null && seconds <= URGENT_SECONDS);
  }
  if (seconds === URGENT_SECONDS) write("spoken", say("time-is-short"));
}

function keepFieldInView() {
  if (document.activeElement !== field) return;
  // If not all fits above the keyboard, the button is what goes: the keyboard has one too.
  const fits = byId("typing").offsetHeight + 8 < (visualViewport?.height ?? innerHeight);
  byId("typing").scrollIntoView({ block: fits ? "nearest" : "start" });
}

/** The key stays out of the history, where the next person at this phone would find it. */
async function takeDesk() {
  const key = location.hash.slice(1);
  if (!/^[0-9a-f]{32}$/.test(key)) return;
  history.replaceState(null, "", location.pathname);
  const verdict = await ask({ take_desk: key }, () => true);
  if (verdict) see(verdict.snapshot, verdict.askedAt);
  if (verdict?.refusal) redraw(inWords(verdict.refusal));
}

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  if (snapshot?.screen.kind === "join") memory.set("agreed", snapshot.screen.results_are_kept);
  submit();
});
field.addEventListener("input", () => {
  keepDraft();
  draw();
  keepFieldInView();
});
field.addEventListener("focus", keepFieldInView);
visualViewport?.addEventListener("resize", keepFieldInView);
addEventListener("hashchange", takeDesk);
ignoreSecondTaps();
setInterval(tick, 200);

snapshot = memory.get("result");
draw();
takeDesk();
follow(see, (why) => {
  // The laptop's clock may be standing still meanwhile.
  setClock(null, true);
  trouble = why;
  draw();
});
