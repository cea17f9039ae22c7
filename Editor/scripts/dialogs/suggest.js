import { button, fill, make } from "../dom.js";
import { post } from "../server.js";
import { state, watch } from "../state.js";
import { announce, complain, messageOf } from "../status.js";
import { say } from "../words.js";
import { problemList } from "./problems.js";
import { runDialog } from "./run-dialog.js";
import { serverForm } from "./server-form.js";

/** @import { Describing, VisionServer } from "../types.d.ts" */

const RUNNING = ["preparing", "downloading", "vocabulary", "words", "sentences"];

const { open, isOpen, show } = runDialog(say("suggest_title"));
const progress = make("progress", { "aria-label": say("progress") });
const outlook = make("p", { class: "hint" });
/** The run that this tab follows, and the phase of it that is shown. */
let [run, shownPhase] = [0, ""];
/** @type {VisionServer | undefined} That of the run, if it is for sentences. */
let server;

/** A failure stays to be read until the next run. */
export function hasFailed() {
  return state.news?.describing.phase === "failed";
}

export function isSuggesting() {
  return RUNNING.includes(state.news?.describing.phase ?? "");
}

/**
 * Lets the owner start a model, or follow the one that is at work. That goes on when the dialog is closed.
 * @returns {Promise<unknown>} It settles when the dialog is closed.
 */
export function suggest() {
  const opened = open();
  if (isSuggesting() || hasFailed()) follow(state.news?.describing.run ?? 0);
  else offer();
  return new Promise((resolve) => opened.addEventListener("close", resolve));
}

function offer() {
  run = 0;
  const words = button(say("suggest_words"), () => start(undefined), { class: "primary" });
  show(say("suggest_warning"), [
    make("section", { class: "offer" }, make("h3", {}, say("words_heading")), make("p", {}, say("words_offer")), words),
    serverForm(start),
  ]);
  words.focus();
}

/**
 * @param {VisionServer | undefined} named
 * @param {string} [consent] The digest of the proposal that the owner has seen.
 */
function start(named, consent) {
  server = named;
  post("describe", { server, consent }).then(follow, (error) => {
    show(messageOf(error), [], button(say("back"), offer));
  });
}

/** @param {number} number */
function follow(number) {
  [run, shownPhase] = [number, ""];
  draw();
}

watch(["news"], draw);

function draw() {
  const describing = state.news?.describing;
  if (!run || describing?.run !== run) return;
  if (isSuggesting()) drawProgress(describing);
  if (describing.phase === shownPhase) return;
  shownPhase = describing.phase;
  if (isOpen()) drawPhase(describing);
  else if (describing.phase === "failed") complain(failureLine(describing));
  else if (describing.phase === "done") announce(say("suggesting_done", { count: describing.count }));
}

/** @param {Describing} describing */
function failureLine({ problems }) {
  return `${say("suggesting_failed")} ${problems.findLast(({ severity }) => severity === "error")?.message}`;
}

/** @param {Describing} describing */
function drawProgress({ phase, done, total, timeLeft }) {
  if (total > 0) Object.assign(progress, { max: total, value: done });
  else progress.removeAttribute("value");
  const steps = say(phase === "downloading" ? "megabytes_done" : "steps_done", { done, total });
  fill(outlook, total > 0 && steps, timeLeft && say("time_left", { time: timeLeft }));
}

/** @param {Describing} describing */
function drawPhase({ phase, proposal, count, problems }) {
  const back = button(say("back"), offer);
  if (isSuggesting()) {
    const stop = button(say("stop"), () => post("stop-describing", {}).catch((error) => show(messageOf(error), [])));
    return show(say(`suggesting_${phase}`), [progress, outlook, make("p", {}, say("suggesting_goes_on"))], stop);
  }
  if (phase === "asking" && proposal) {
    const { download, sending, digest } = proposal;
    const agree = button(say(sending ? "send" : "download"), () => start(server, digest), { class: "primary" });
    if (!sending) return show(say("download_question", download), [], back, agree);
    const warning = make("p", { class: "notice" }, say("sending_warning"), sending.hasKey && ` ${say("sending_key")}`);
    const { address, model } = sending;
    return show(say("sending_question", { address, model, count: sending.count }), [warning], back, agree);
  }
  const isIdle = phase === "done" && count + problems.length === 0;
  const text = say(isIdle ? "nothing_to_suggest" : `suggesting_${phase}`, { count });
  show(text, [problems.length > 0 && problemList(problems)], back);
}
