import { inTurn, save } from "../actions.js";
import { setKey } from "../changes.js";
import { button, fill, make } from "../dom.js";
import { post } from "../server.js";
import { state, watch } from "../state.js";
import { messageOf } from "../status.js";
import { say } from "../words.js";
import { problemList } from "./problems.js";
import { runDialog } from "./run-dialog.js";

/** @import { Proposal } from "../types.d.ts" */

const { open, isOpen, show } = runDialog(say("publish"));
const progress = make("progress", { "aria-label": say("progress") });
/** The run that this tab has started, and the phase of it that is shown. */
let [run, shownPhase] = [0, ""];
let hasConsented = false;

export function publish() {
  open();
  const { phase, run: running = 0 } = state.news?.publishing ?? {};
  if (phase === "building" || phase === "sending") return follow(running);
  if (state.view?.settings.destination) start();
  else askForDestination();
}

function askForDestination() {
  run = 0;
  const input = make("input", { type: "text", required: true, placeholder: "~/Sites/photos" });
  input.value = String(state.view?.settings.destination?.value ?? "");
  const problem = make("p", { class: "problem", role: "alert" });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const label = say("changed", { label: say("key_destination") });
    const changes = [setKey(null, ["destination"], input.value.trim())];
    save({ label, changes }).then(() => start(), (error) => fill(problem, messageOf(error)));
  }
  const hint = make("p", { class: "hint" }, say("hint_destination"));
  const form = make(
    "form",
    { id: "destination", onsubmit },
    make("label", {}, say("key_destination"), input),
    hint,
    problem,
  );
  show(say("where_to"), [form], make("button", { class: "primary", form: "destination" }, say("continue")));
  input.focus();
}

/** @param {string} [consent] The digest of the proposal that the owner has seen. */
function start(consent) {
  [run, hasConsented] = [0, consent !== undefined];
  progress.removeAttribute("value");
  show(say("phase_building"), [progress]);
  inTurn(() => post("publish", { consent })).then(follow, (error) => show(messageOf(error), []));
}

/** @param {number} number */
function follow(number) {
  [run, shownPhase] = [number, ""];
  draw();
}

watch(["news"], draw);

function draw() {
  const publishing = state.news?.publishing;
  if (!isOpen() || !run || publishing?.run !== run) return;
  const { phase, done, total, proposal, problems } = publishing;
  if (total > 0) Object.assign(progress, { max: total, value: done });
  if (phase === shownPhase) return;
  shownPhase = phase;

  const elsewhere = button(say("change_destination"), askForDestination);
  if (phase === "failed") return show(say("phase_failed"), [problemList(problems)], elsewhere);
  if (!proposal || phase === "building" || phase === "sending") return show(say(`phase_${phase}`), [progress]);
  const { destination, baseURL, sendCount, deleteCount, size, digest, openings } = proposal;
  if (phase === "done") {
    const link = baseURL && make("a", { href: baseURL, target: "_blank", rel: "noreferrer" }, baseURL);
    return show(say("phase_done", { destination }), [link]);
  }
  if (sendCount + deleteCount + openings.length === 0) return show(say("up_to_date", { destination }), [], elsewhere);

  const text = say(deleteCount ? "proposal" : "proposal_only_sends", {
    count: sendCount,
    size,
    destination,
    deleted: deleteCount,
  });
  const agree = button(say(openings.length ? "publish_and_open" : "publish"), () => start(digest), {
    class: "primary",
  });
  const parts = [...details(proposal), problems.length > 0 && problemList(problems)];
  show(hasConsented ? `${say("proposal_changed")} ${text}` : text, parts, elsewhere, agree);
}

/** @param {Proposal} proposal */
function details({ openings, newAlbums, newLocks, newItemCounts, sendings, deletions, sendCount, deleteCount }) {
  /** @param {string[]} lines */
  const list = (lines) => make("ul", {}, ...lines.map((line) => make("li", {}, line)));
  /**
   * @param {string} word
   * @param {string[]} names
   * @param {number} count
   */
  function files(word, names, count) {
    const more = count > names.length ? [say("and_more", { count: count - names.length })] : [];
    return count > 0 && make("details", {}, make("summary", {}, say(word, { count })), list([...names, ...more]));
  }
  const albums = newAlbums.map(({ title, address, isUnlisted }) =>
    say(isUnlisted ? "new_unlisted" : "new_public", { title, address })
  ).concat(newLocks.map(({ title, address }) => say("new_locked", { title, address })));
  for (const [address, count] of Object.entries(newItemCounts)) {
    const isNamed = newAlbums.some((album) => album.address === address);
    if (!isNamed) albums.push(say("new_items", { items: say("items", { count }), address }));
  }
  return [
    openings.length > 0 && make("section", { class: "notice" }, make("h3", {}, say("openings")), list(openings)),
    albums.length > 0 && make("section", {}, make("h3", {}, say("new_albums")), list(albums)),
    files("files_to_send", sendings, sendCount),
    files("files_to_delete", deletions, deleteCount),
  ];
}
