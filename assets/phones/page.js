// The page's frame: the header, the question, the clock and the one text field.

/** @import { Reply, Request, Sight } from "./sight.js" */
/** @import { Trouble } from "./line.js" */
import { secondsLeft, setClock } from "./clock.js";
import { ask, follow, memory, shareDraft } from "./line.js";
import { lengthOf, nameOf, points, present, say } from "./parts.js";
import { partsOf } from "./screens.js";
import { ignoreSecondTaps } from "./taps.js";

const MOST_CHARS = { join: 16, write: 80 };
const URGENT_SECONDS = 10;
/** A page that was in a lobby so recently joins again by itself when the laptop has restarted. */
const REJOIN_WITHIN_MS = 30 * 60 * 1000;
/** What the laptop's window can draw, as runs of code points. @type {[number, number][] | null} */
const LETTERS = JSON.parse(document.documentElement.dataset.letters ?? "null");

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
// It is never replaced, so that news closes no keyboard and loses no letter.
const field = /** @type {HTMLInputElement} */ (byId("text"));

/** @type {Sight | null} */
let sight = null;
let seenAt = 0;
/** The kind of screen, the match and the prompt. What was typed or tapped lasts as long as this. */
let step = "";
/** @type {number[]} */
let selected = [];
/** A button that asks for a second tap, or a drawer that is open. */
let armed = "";
/** The step in which a request is on its way. @type {string | null} */
let sendingIn = null;
/** @type {Trouble | null} */
let trouble = null;
/** Buttons that look the same may act on another prompt or card. */
let drawnFor = "";

/** @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {Request} request */
async function send(request) {
  if (sendingIn === step) return;
  const sentIn = step;
  sendingIn = sentIn;
  draw();
  const verdict = await ask(request, () => step === sentIn);
  if (sendingIn === sentIn) sendingIn = null;
  if (request === "leave") memory.set("lobby", null);
  if (verdict) see(verdict.sight, verdict.askedAt);
  if (verdict && step === sentIn) {
    write("problem", verdict.refusal ? say(`refusal-${verdict.refusal}`) : "");
    const isTruth = verdict.refusal === "is-the-truth";
    byId("problem").classList.toggle("good", isTruth);
    if (isTruth) field.value = "";
    if (typeof request === "object" && "order" in request && "rule" in Object(request.order)) {
      selected = [];
    }
    keepDraft();
  }
  draw();
}

/** @param {Reply} reply */
function answer(reply) {
  if (sight?.round) send({ answer: { to: sight.round.occasion, reply } });
}

/** @param {number} place @param {number} most */
function toggle(place, most) {
  const others = selected.filter((other) => other !== place);
  // A pick can be changed, but a vote can also be left out.
  const isUnticked = others.length < selected.length && sight?.screen.kind !== "pick";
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
  if (!sight?.round) return;
  const { screen, round } = sight;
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
  if (sight?.screen.kind === "join") {
    send({ join: { name: field.value, results_are_kept: sight.screen.results_are_kept } });
  } else {
    answer({ write: field.value });
  }
}

/** @param {Sight} news @param {number} askedAt */
function see(news, askedAt) {
  // Two answers can overtake each other. A restarted laptop counts from the beginning, though.
  if (sight && news.revision < sight.revision && askedAt <= seenAt) return;
  const wasCutOff = trouble !== null;
  [sight, seenAt, trouble] = [news, performance.now(), null];
  const { screen, round } = news;
  const next = `${screen.kind} ${JSON.stringify(round?.occasion)}`;
  const isNewStep = step !== next;
  setClock(round, isNewStep);
  remember(news);
  if (isNewStep) beginStep(next, news);
  // A restarted laptop has forgotten the draft.
  if (round && (isNewStep || wasCutOff) && (field.value || selected.length > 0)) keepDraft();
  draw();
  if (isNewStep) {
    scrollTo(0, 0);
    byId("title").focus();
    write("spoken", say(`title-${screen.kind}`));
    rejoin(news);
  }
}

/** @param {string} next @param {Sight} news */
function beginStep(next, { screen }) {
  const kept = memory.get("draft");
  const proposals = screen.kind === "vote" ? screen.proposals : [];
  const own = proposals.flatMap((each, place) => (each.is_own && each.has_a_say ? [place] : []));
  const name = screen.kind === "join" ? (memory.get("name") ?? "") : "";
  [step, armed] = [next, ""];
  [field.value, selected] = kept?.step === step ? [kept.typed, kept.selected] : [name, own];
  write("problem", "");
}

/** What a reload must find even if the laptop has gone by then. @param {Sight} news */
function remember(news) {
  const { name, screen } = news;
  if (name) memory.set("name", name);
  // It stays through the lobby of a rematch.
  if (screen.kind === "over" || news.round) memory.set("result", news.round ? null : news);
  memory.set("farewell", news.farewell);
  if (screen.kind !== "join") {
    memory.set("lobby", screen.kind === "lobby" && !news.farewell ? Date.now() : null);
  }
}

/** @param {Sight} news */
function rejoin({ screen }) {
  if (screen.kind !== "join") return;
  const wasInLobby = Date.now() - (memory.get("lobby") ?? 0) < REJOIN_WITHIN_MS;
  const hasAgreed = !screen.results_are_kept || memory.get("agreed") === true;
  memory.set("lobby", null);
  if (wasInLobby && hasAgreed && !screen.refused && !screen.closed) submit();
}

function draw() {
  const isOver = sight?.screen.kind === "over";
  const farewell = trouble === "gone" ? null : memory.get("farewell");
  const why = farewell ?? (isOver ? null : trouble);
  write("lost", why ? say(why) : "");
  byId("lost").className = farewell ? "calm" : "";
  const isClosed = trouble === "gone" || (farewell !== null && farewell !== "put-aside");
  const shown = isClosed && !isOver ? memory.get("result") : sight;
  byId("main").hidden = !shown;
  // Nothing that is tapped could arrive.
  byId("main").toggleAttribute("inert", farewell === "put-aside");
  if (!shown) return;
  const { name, seat, round, notice, screen } = shown;
  document.body.className = seat?.colour ?? "";
  document.body.dataset.screen = screen.kind;
  write("who", [...new Set(present([name, seat && nameOf(seat)]))].join(" · ") || "Tafelrunde");
  write("points", seat && screen.kind !== "lobby" ? points(seat.points) : "");
  byId("round").hidden = !round;
  const double = round?.counts_double ? ` · ${say("double")}` : "";
  write("number", round ? `${say("round")} ${round.number}/${round.of}${double}` : "");
  write("title", round?.question ?? say(`title-${screen.kind}`));
  byId("title").className = round ? `question ${lengthOf(round.question)}` : "";
  write("notice", notice ? `${say("round")} ${notice.round}: ${say(`fate-${notice.fate}`)}` : "");

  const isSending = sendingIn === step;
  write("sending", isSending ? say("sending") : "");
  drawField(shown, isSending);

  const parts = present(partsOf(shown, { selected, toggle, armed, arm, send, reply: answer }));
  const fresh = Object.assign(document.createElement("div"), { id: "screen" });
  fresh.append(...parts);
  // A screen reader keeps its place while nothing has changed.
  if (!fresh.isEqualNode(byId("screen")) || drawnFor !== `${step} ${selected}`) {
    const focused = document.activeElement?.id ?? "";
    byId("screen").replaceWith(fresh);
    drawnFor = `${step} ${selected}`;
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  tick();
}

/** @param {Sight} shown @param {boolean} isSending */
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
  const time = seconds === null ? "" : `${seconds} s`;
  // The second stands beside the field, since a keyboard pushes the first out of view.
  for (const id of ["clock", "field-clock"]) {
    write(id, sight?.round?.is_paused ? say("paused") : time);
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
  if (verdict) see(verdict.sight, verdict.askedAt);
  if (verdict?.refusal) write("problem", say(`refusal-${verdict.refusal}`));
}

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  if (sight?.screen.kind === "join") memory.set("agreed", sight.screen.results_are_kept);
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

sight = memory.get("result");
draw();
takeDesk();
follow(see, (why) => {
  // The laptop's clock may be standing still meanwhile.
  setClock(null, true);
  trouble = why;
  draw();
});
