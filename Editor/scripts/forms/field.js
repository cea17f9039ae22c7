import { isSaving, save } from "../actions.js";
import { button, fill, make, newID } from "../dom.js";
import { state } from "../state.js";
import { complain, messageOf } from "../status.js";
import { pageName, say, sourceOf } from "../words.js";

/** @import { Change, Control, Part, Sourced, Value, View } from "../types.d.ts" */

/**
 * @typedef {object} Field
 * @property {string} id Unique in the site. Typing that could not be saved is kept under it.
 * @property {string} label
 * @property {Node[]} [heading] It is shown in the place of the label, and says the same.
 * @property {string} [owner] The name of what it belongs to, if that is not the open page.
 * @property {string} [hint]
 * @property {Control} control
 * @property {(view: View) => Sourced | undefined | "mixed"} read
 * @property {(value: Value | null) => Change[] | Promise<Change[] | undefined>} write Nothing if the owner backs out.
 * @property {(view: View) => string | undefined} [readOnly] Why it cannot be changed.
 * @property {boolean} [canReset]
 */

/** @type {Map<string, { value: Value | null, problem: string, known?: string }>} */
const unsaved = new Map();
/** @type {Set<HTMLElement>} The controls that have been typed in, and not left yet. */
const beingTyped = new Set();

export function hasUnsavedTyping() {
  return unsaved.size > 0 || [...beingTyped].some((element) => element.isConnected);
}

/**
 * A labelled control that says where its value comes from, and saves on being left.
 * @param {Field} field
 * @returns {Part}
 */
export function field({ id, label, heading, owner, hint, control, read, write, readOnly, canReset }) {
  const page = state.page;
  /** @type {string | undefined} What the files said when the owner began to type. */
  let known;
  let savings = 0;
  /** @param {View} view */
  const stored = (view) => JSON.stringify(read(view), (key, value) => key === "file" ? undefined : value) ?? "";

  const [inputID, noteID] = [newID(), newID()];
  const source = make("span", { class: "source" });
  const reset = button(say("reset"), () => commit(null), { class: "link", "aria-label": say("reset_of", { label }) });
  const note = make("p", { class: "hint", id: noteID });
  const problem = make("div", { class: "problem" });
  const name = make("label", { for: inputID }, ...heading ?? [label]);
  const head = make("div", { class: "field-head" }, name, source, reset);
  const element = make("div", { class: "field" }, head, control.element, note, problem);
  control.input.id = inputID;
  control.input.setAttribute("aria-describedby", noteID);
  control.element.addEventListener("input", () => beingTyped.add(element));
  control.element.addEventListener("change", () => commit(control.read()));
  control.element.addEventListener("focusout", () => beingTyped.delete(element));

  /** @param {Value | null} value */
  async function commit(value) {
    savings++;
    beingTyped.delete(element);
    unsaved.delete(id);
    try {
      const asked = write(value);
      const changes = asked instanceof Promise ? await asked : asked;
      const expects = (/** @type {View} */ view) => stored(view) === known;
      const onSaved = (/** @type {View} */ view) => known = stored(view);
      if (changes?.length) await save({ label: say("changed", { label }), changes, page, expects, onSaved });
    } catch (error) {
      unsaved.set(id, { value, problem: messageOf(error), known });
      complain(say("not_saved", { label, owner: owner ?? pageName(state.view, page) }));
    }
    savings--;
    if (state.view?.contents?.id === page) sync(state.view);
  }

  /** @param {View} view */
  function sync(view) {
    const value = read(view);
    const written = value === "mixed" ? undefined : value;
    const reason = readOnly?.(view);
    fill(source, value === "mixed" ? say("mixed") : written && sourceOf(written));
    source.title = written?.file ?? "";
    fill(note, reason ?? hint);
    reset.hidden = !canReset || written?.source !== "own" || reason !== undefined;
    for (const input of control.element.querySelectorAll("input, textarea, select, button")) {
      input.toggleAttribute("disabled", reason !== undefined);
    }
    const kept = unsaved.get(id);
    // While actions wait, the view is older than what this field has saved.
    const isBehind = isSaving() && known !== undefined && !kept;
    if (savings > 0 || isBehind || beingTyped.has(element)) return;

    known = stored(view);
    control.show(kept ? kept.value ?? undefined : written?.value);
    const discard = () => unsaved.delete(id) && sync(state.view ?? view);
    const hasRival = kept !== undefined && kept.known !== known;
    fill(
      problem,
      kept && make("p", {}, kept.problem),
      hasRival && make("p", {}, say("theirs")),
      hasRival && make("blockquote", { tabindex: 0 }, inWords(value)),
      kept && button(say(hasRival ? "replace_theirs" : "save_again"), () => commit(kept.value)),
      kept && button(say("discard"), discard),
    );
  }

  return { element, sync };
}

/** @param {Sourced | undefined | "mixed"} written */
function inWords(written) {
  if (written === "mixed") return say("theirs_mixed");
  const parts = [written?.value ?? []].flat();
  const text = parts.map((part) => typeof part === "object" ? Object.values(part).join(" ") : part).join(", ");
  return text.trim() || say("theirs_empty");
}
