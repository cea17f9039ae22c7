import { button, fill, make } from "../dom.js";
import { CHOICES } from "../logic/descriptions.js";
import { pictureAddress } from "../server.js";
import { messageOf } from "../status.js";
import { say } from "../words.js";
import { turns } from "./describe-queue.js";
import { Description } from "./describe-saving.js";
import { buttonRow, finishOnEscape, openDialog } from "./dialog.js";
import { suggest } from "./suggest.js";
import { suggestionFields, wrappingInput } from "./suggestion-fields.js";

/** @import { Turn, Wording } from "../types.d.ts" */

/** Shows one picture after another, with what a model has suggested for it. */
export async function describe() {
  let pictures = turns("open");
  /** @type {Description | undefined} */
  let description;
  let isBusy = false;
  /** Does again what was refused, once the owner has seen why. */
  let retry = next;

  const stage = make("div", { class: "stage" });
  const place = make("span", { class: "hint", role: "status" });
  const input = wrappingInput(2, () => retry());
  const suggestion = suggestionFields({ next, accept, reject });
  const fields = make("div", { class: "fields" }, make("label", {}, say("describe_label"), input), suggestion.element);
  const problem = make("p", { class: "problem", role: "alert" });
  const options = Object.keys(CHOICES).map((value) => make("option", { value }, say(`choice_${value}`)));
  const choice = make("select", { onchange: () => step(restart) }, ...options);
  const suggesting = button(say("suggest"), () => step(() => suggest().then(restart)));
  const finish = button(say("done"), () => step(() => dialog.close()));
  const onward = button(say("next"), () => retry(), { class: "primary" });
  const dialog = openDialog(say("describe_title"), [
    make("div", { class: "choosing" }, make("label", {}, say("describe_choice"), choice), suggesting),
    make("div", { class: "sides" }, stage, fields),
    problem,
    buttonRow(place, finish, onward),
  ], "describe");
  finishOnEscape(dialog, finish, problem);
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    // Whoever has just typed a description of their own does not mean the draft.
    if (event.target === input && input.value.trim()) retry();
    else if (description?.wording?.sentence) accept();
  });
  show(undefined);
  await step(restart);

  /** @param {Turn | undefined} turn */
  function show(turn) {
    description = turn && new Description(turn);
    fields.hidden = onward.hidden = !turn;
    input.value = description?.alt ?? "";
    suggestion.show(turn?.wording);
    fill(place, turn && say("describe_place", turn.place));
    fill(
      stage,
      turn?.item.picture && make("img", { src: pictureAddress(turn.item.picture, "large"), alt: turn.item.name }),
    );
    if (turn?.next?.picture) new Image().src = pictureAddress(turn.next.picture, "large");
  }

  async function restart() {
    pictures = turns(choice.value);
    const turn = (await pictures.next()).value;
    const isChoosing = description && document.activeElement === choice;
    show(turn);
    if (!turn) fill(stage, make("p", { role: "status" }, say("nothing_to_describe")));
    if (!isChoosing) input.focus();
  }

  async function advance() {
    const turn = (await pictures.next()).value;
    if (!turn) return dialog.close();
    show(turn);
    input.focus();
  }

  function next() {
    return step(advance);
  }

  function accept() {
    return step(advance, { isAccepted: true }, say("accepted_sentence"));
  }

  /** @param {Partial<Wording>} emptied */
  function reject(emptied) {
    async function stay() {
      await description?.reload();
      suggestion.show(description?.wording);
      fill(place, `${say("rejected_suggestion")}.`);
      input.focus();
    }
    return step(stay, emptied, say("rejected_suggestion"));
  }

  /**
   * @param {() => unknown} then It runs once what was typed is saved.
   * @param {Partial<Wording>} verdict
   * @param {string} label
   * @returns {Promise<void>}
   */
  async function step(then, verdict = {}, label = say("changed_suggestion")) {
    if (isBusy) return;
    setBusy(true);
    try {
      await description?.save(input.value.trim(), { ...suggestion.read(), ...verdict }, label);
      fill(problem);
      fill(onward, say("next"));
      retry = next;
      await then();
    } catch (error) {
      const theirs = description?.theirs;
      fill(problem, messageOf(error), theirs && make("br"), theirs && `${say("theirs")} “${theirs}”`);
      fill(onward, say(theirs ? "replace_theirs" : "next"));
      retry = theirs ? () => step(then, verdict, label) : next;
    }
    setBusy(false);
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    isBusy = busy;
    for (const area of fields.querySelectorAll("textarea")) area.readOnly = busy;
  }
}
