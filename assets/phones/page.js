// The page's frame: the header, the question, the clock and the one text field.

/** @import { Reply, Request, Sight } from "./sight.js" */
import { ask, follow, memory } from "./line.js";
import { partsOf, points, present, say } from "./screens.js";

const MOST_CHARS = { join: 16, write: 80 };
const URGENT_SECONDS = 10;
/** So that forgetting to confirm costs nothing. */
const LAST_MOMENT_MS = 1500;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
// It is never replaced, so that news closes no keyboard and loses no letter.
const field = /** @type {HTMLInputElement} */ (byId("text"));

/** @type {Sight | null} */
let sight = null;
let seenAt = 0;
/** The kind of screen and the prompt. What was typed or selected lasts as long as this. */
let step = "";
/** @type {number[]} */
let selected = [];
let isSending = false;
let hasHandedInLate = false;

/** @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {Request} request */
async function send(request) {
  if (isSending) return;
  isSending = true;
  const sentIn = step;
  const verdict = await ask(request, () => step === sentIn);
  isSending = false;
  if (!verdict) return;
  see(verdict.sight, false);
  if (step !== sentIn) return;
  write("problem", verdict.refusal ? say(`refusal-${verdict.refusal}`) : "");
  const isTruth = verdict.refusal === "is-the-truth";
  byId("problem").classList.toggle("good", isTruth);
  if (isTruth) field.value = "";
}

/** @param {Reply} reply */
function answer(reply) {
  if (sight?.round) send({ answer: { prompt: sight.round.prompt, reply } });
}

/** @param {number} place @param {number} most */
function toggle(place, most) {
  const others = selected.filter((other) => other !== place);
  // A pick can be changed, but a vote can also be left out.
  const isUnticked = others.length < selected.length && sight?.screen.kind !== "pick";
  selected = isUnticked ? others : [...others, place].slice(-most);
  draw();
}

function submit() {
  if (sight?.screen.kind === "join") {
    send({ join: { name: field.value, results_are_kept: sight.screen.results_are_kept } });
  } else {
    answer({ write: field.value });
  }
}

/** @param {Sight} news @param {boolean} isFirst After a restart, the laptop counts from the beginning. */
function see(news, isFirst) {
  write("lost", "");
  if (sight && news.revision < sight.revision && !isFirst) return;
  sight = news;
  seenAt = performance.now();
  const next = `${news.screen.kind} ${news.round?.prompt ?? ""}`;
  const isNewStep = step !== next;
  if (isNewStep) {
    [step, selected, hasHandedInLate] = [next, [], false];
    field.value = memory.get("step") === step ? (memory.get("typed") ?? "") : "";
    write("problem", "");
  }
  draw();
  if (isNewStep) {
    scrollTo(0, 0);
    byId("title").focus();
    write("spoken", say(`title-${news.screen.kind}`));
  }
}

function draw() {
  if (!sight) return;
  const { name, seat, round, screen } = sight;
  document.body.className = seat?.colour ?? "";
  document.body.dataset.screen = screen.kind;
  write("who", [...new Set(present([name, seat?.name ?? null]))].join(" · ") || "Tafelrunde");
  write("points", seat && screen.kind !== "lobby" ? points(seat.points) : "");
  byId("round").hidden = !round;
  write(
    "number",
    round
      ? `${say("round")} ${round.number}/${round.of}${round.counts_double ? ` · ${say("double")}` : ""}`
      : "",
  );
  write("title", round?.question ?? say(`title-${screen.kind}`));
  byId("title").className = round ? "question" : "";

  const isJoining = screen.kind === "join" && !screen.closed;
  byId("typing").hidden = !(isJoining || (screen.kind === "write" && screen.may_write));
  const isInTeam = screen.kind === "write" && !screen.is_alone;
  write("label", say(isJoining ? "your-name" : "write"));
  write("send", say(isJoining ? "join" : isInTeam ? "suggest" : "hand-in"));
  field.maxLength = isJoining ? MOST_CHARS.join : MOST_CHARS.write;

  const parts = present(partsOf(sight, { selected, toggle, send, reply: answer }));
  const fresh = Object.assign(document.createElement("div"), { id: "screen" });
  fresh.append(...parts);
  // A screen reader keeps its place while nothing has changed.
  if (!fresh.isEqualNode(byId("screen"))) {
    const focused = document.activeElement?.id ?? "";
    byId("screen").replaceWith(fresh);
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  tick();
}

function tick() {
  const round = sight?.round;
  if (!round || round.is_paused || round.millis_left === null) {
    return write("clock", round?.is_paused ? say("paused") : "");
  }
  const left = Math.max(0, round.millis_left - (performance.now() - seenAt));
  const seconds = Math.ceil(left / 1000);
  write("clock", `${seconds} s`);
  byId("clock").classList.toggle("short", seconds <= URGENT_SECONDS);
  if (seconds === URGENT_SECONDS) write("spoken", say("time-is-short"));
  if (left < LAST_MOMENT_MS && !hasHandedInLate) {
    hasHandedInLate = true;
    if (!byId("typing").hidden && field.value.trim()) submit();
    // Nobody proposes anything by accident.
    else if (selected.length > 0 && sight?.screen.kind !== "truth")
      document.getElementById("confirm")?.click();
  }
}

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
field.addEventListener("input", () => {
  memory.set("step", step);
  memory.set("typed", field.value);
});
setInterval(tick, 200);
follow(see, (trouble) => write("lost", sight?.screen.kind === "over" ? "" : say(trouble)));
