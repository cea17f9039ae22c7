import { describe } from "./dialogs/describe.js";
import { showProblems } from "./dialogs/problems.js";
import { publish } from "./dialogs/publish.js";
import { hasFailed, isSuggesting, suggest } from "./dialogs/suggest.js";
import { translateMissing } from "./dialogs/translate.js";
import { button, make } from "./dom.js";
import { countDescriptions, KINDS } from "./logic/descriptions.js";
import { openPage, state, watch } from "./state.js";
import { travel } from "./undoing.js";
import { say } from "./words.js";

const name = make("span", { class: "site-name" });
const steps = /** @type {const} */ (["undo", "redo"]).map((step) => {
  return { step, element: button(say(step), () => travel(step), { class: "quiet" }) };
});
const problems = button("", showProblems, { class: "quiet", hidden: true });
const progress = make("progress", { "aria-hidden": "true" });
const suggesting = button("", suggest, { class: "quiet stacked", hidden: true });
const activity = make("span");
suggesting.append(activity, progress);
const counts = make("span", { class: "hint" });
const describing = countingButton(say("describe"), counts, describe);
const untranslated = make("span", { class: "hint" });
const translating = countingButton(say("translate"), untranslated, translateMissing);
const viewing = make("a", { class: "button", target: "_blank", rel: "noreferrer" }, say("view_site"));

export const toolbar = make(
  "header",
  {},
  name,
  ...steps.map(({ element }) => element),
  make("span", { class: "spacer" }),
  problems,
  suggesting,
  describing,
  translating,
  viewing,
  button(say("publish"), publish, { class: "primary" }),
);

watch(["answer"], () => {
  const { view, answer } = state;
  name.textContent = view?.title ?? "";
  for (const { step, element } of steps) {
    // A button that is disabled outright would drop the focus.
    element.setAttribute("aria-disabled", String(!answer?.history[step]));
    element.title = answer?.history[step] ?? "";
  }
  const byKind = view && countDescriptions(view);
  const kinds = KINDS.filter((kind) => byKind?.[kind]);
  counts.textContent = kinds.map((kind) => say(`count_${kind}`, { count: byKind?.[kind] ?? 0 })).join(", ");
  describing.hidden = kinds.length === 0;
  const count = view?.languages.reduce((sum, { missingCount }) => sum + missingCount, 0) ?? 0;
  untranslated.textContent = say(count ? "count_missing" : "none_missing", { count });
  translating.hidden = !view?.languages.length;
  const address = (view && openPage(view)?.address) ?? "/";
  viewing.href = `http://${location.hostname}:${answer?.sitePort}${address}`;
});

watch(["news"], () => {
  const all = state.news?.problems ?? [];
  const count = all.filter(({ severity }) => severity !== "note").length;
  problems.hidden = false;
  problems.textContent = count
    ? say("problems", { count })
    : say(all.length ? "notes" : "no_problems", { count: all.length });
  problems.classList.toggle("has-errors", all.some(({ severity }) => severity === "error"));
  const { done = 0, total = 0 } = state.news?.describing ?? {};
  suggesting.hidden = !isSuggesting() && !hasFailed();
  suggesting.classList.toggle("has-errors", hasFailed());
  progress.hidden = hasFailed();
  activity.textContent = say(hasFailed() ? "suggesting_has_failed" : "suggesting");
  progress.value = done / Math.max(total, 1);
});

/**
 * It starts hidden, and has what is left to do below its name.
 * @param {string} name
 * @param {Element} count
 * @param {() => unknown} onclick
 */
function countingButton(name, count, onclick) {
  return make("button", { type: "button", class: "quiet stacked", onclick, hidden: true }, name, " ", count);
}
