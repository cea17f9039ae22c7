import { button, fill, make, newID } from "../dom.js";
import { markAs } from "../forms/translations.js";
import { BODY } from "../logic/translations.js";
import { pictureAddress } from "../server.js";
import { state } from "../state.js";
import { messageOf } from "../status.js";
import { labelFor, pageName, say } from "../words.js";
import { buttonRow, finishOnEscape, openDialog } from "./dialog.js";
import { gaps } from "./translate-queue.js";

/** @import { Gap } from "./translate-queue.js" */

/** Shows one text after another that a language lacks. */
export async function translateMissing() {
  const [own, ...others] = state.view?.languages ?? [];
  const options = others.map((language) => make("option", { lang: language.code }, language.name));
  const choice = make("select", { onchange: () => step(restart) }, ...options);
  choice.selectedIndex = Math.max(0, others.findIndex(({ missingCount }) => missingCount > 0));
  let queue = gaps(others[choice.selectedIndex]);
  /** @type {Gap | undefined} */
  let gap;
  let isBusy = false;

  const stage = make("div", { class: "stage" });
  const [subject, name] = [make("h3", { id: newID() }), make("span")];
  const original = make("blockquote", { id: newID(), tabindex: 0 });
  markAs(original, own);
  const input = make("textarea", { rows: 2, "aria-describedby": `${subject.id} ${original.id}`, onkeydown });
  const fields = make("div", { class: "fields" }, subject, original, make("label", {}, name, input));
  const place = make("span", { class: "hint", role: "status" });
  const problem = make("p", { class: "problem", role: "alert" });
  const finish = button(say("done"), () => step(() => dialog.close()));
  const onward = button(say("next"), () => step(advance), { class: "primary" });
  const dialog = openDialog(say("translate"), [
    make("div", { class: "choosing" }, make("label", {}, say("translate_into"), choice)),
    make("div", { class: "sides" }, stage, fields),
    problem,
    buttonRow(place, finish, onward),
  ], "describe translate");
  finishOnEscape(dialog, finish, problem);
  show(undefined);
  await step(restart);

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing || event.shiftKey) return;
    if (gap && hasLines(gap) && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    onward.click();
  }

  /** @param {Gap | undefined} next */
  function show(next) {
    gap = next;
    fields.hidden = onward.hidden = !gap;
    input.value = "";
    fill(place, gap && say(hasLines(gap) ? "translate_place_lines" : "translate_place", gap.progress));
    fill(stage, gap && likenessOf(gap));
    if (!gap) return;
    fill(subject, subjectOf(gap));
    fill(original, gap.original);
    fill(name, gap.language.name);
    for (const element of [name, input]) markAs(element, gap.language);
    input.rows = hasLines(gap) ? 8 : 2;
  }

  async function restart() {
    const isChoosing = gap && document.activeElement === choice;
    queue = gaps(others[choice.selectedIndex]);
    show((await queue.next()).value);
    if (!gap) fill(stage, make("p", { role: "status" }, say("nothing_to_translate")));
    if (!isChoosing) input.focus();
  }

  async function advance() {
    const next = (await queue.next()).value;
    if (!next) return dialog.close();
    show(next);
    input.focus();
  }

  /** @param {() => unknown} then It runs once what was typed is saved. */
  async function step(then) {
    if (isBusy) return;
    isBusy = input.readOnly = true;
    try {
      await gap?.save(input.value);
      fill(problem);
      fill(onward, say("next"));
      await then();
    } catch (error) {
      fill(problem, messageOf(error), gap?.theirs && ` ${say("theirs")} “${gap.theirs}”`);
      fill(onward, say(gap?.theirs ? "replace_theirs" : "next"));
    }
    // A choice that could not be followed goes back.
    if (gap) choice.selectedIndex = others.indexOf(gap.language);
    isBusy = input.readOnly = false;
  }
}

/** @param {Gap} gap Enter starts a new line in such a text. */
function hasLines({ place, original = "" }) {
  return place.key === BODY || original.includes("\n");
}

/** @param {Gap} gap */
function subjectOf({ view, place, item }) {
  const own = view.keys.item.find(({ name }) => item && name === place.key)?.label;
  const label = own ?? (place.key === BODY ? say("text") : labelFor(place.key));
  return [pageName(view, place.page ?? null), place.name === undefined && item?.name, label].filter(Boolean).join(
    " · ",
  );
}

/** @param {Gap} gap Its picture, or else the cover of its page, or else the page's name. */
function likenessOf({ view, place, item }) {
  const cover = place.page === undefined
    ? undefined
    : view.contents?.items.find(({ id }) => id === view.contents?.cover);
  const { picture, name } = item ?? cover ?? {};
  if (picture) return make("img", { src: pictureAddress(picture, "large"), alt: name });
  return make("p", { class: "page-name" }, pageName(view, place.page ?? null));
}
