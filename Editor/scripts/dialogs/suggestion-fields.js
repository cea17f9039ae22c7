import { button, fill, make, newID } from "../dom.js";
import { suggestsAnything } from "../logic/descriptions.js";
import { say } from "../words.js";
import { buttonRow } from "./dialog.js";

/** @import { Wording } from "../types.d.ts" */

/**
 * A text of one line that wraps, so that all of it can be read.
 * @param {number} rows
 * @param {() => unknown} onEnter
 */
export function wrappingInput(rows, onEnter) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onEnter();
  }
  return make("textarea", { rows, onkeydown });
}

/**
 * The fields in which the owner reads and corrects one picture's suggestion.
 * @param {object} on
 * @param {() => unknown} on.next
 * @param {() => unknown} on.accept
 * @param {(part: Partial<Wording>) => unknown} on.reject It is given the fields that are to be empty.
 */
export function suggestionFields({ next, accept, reject }) {
  const inputs = {
    sentence: wrappingInput(2, accept),
    sureWords: wrappingInput(1, next),
    likelyWords: wrappingInput(2, next),
  };
  const sentenceHint = make("p", { class: "hint", id: newID() });
  inputs.sentence.setAttribute("aria-describedby", sentenceHint.id);
  const sentence = make(
    "div",
    {},
    make("label", {}, say("drafted_sentence"), inputs.sentence),
    buttonRow(
      sentenceHint,
      button(say("accept_sentence"), accept, { "aria-keyshortcuts": "Control+Enter Meta+Enter" }),
      button(say("reject_sentence"), () => reject({ sentence: "", isAccepted: false })),
    ),
  );
  const words = make(
    "div",
    {},
    make("label", {}, say("sure_words"), inputs.sureWords),
    make("label", {}, say("likely_words"), inputs.likelyWords),
    buttonRow(
      make("p", { class: "hint" }, say("words_hint")),
      button(say("reject_words"), () => reject({ sureWords: "", likelyWords: "" })),
    ),
  );
  const element = make("section", { class: "suggestion" }, make("h3", {}, say("suggested_heading")), sentence, words);

  return {
    element,
    /** @param {Wording | undefined} wording */
    show(wording) {
      element.hidden = !suggestsAnything(wording);
      sentence.hidden = !wording?.sentence;
      words.hidden = !wording?.sureWords && !wording?.likelyWords;
      fill(sentenceHint, say(wording?.isAccepted ? "accepted_hint" : "draft_hint"));
      inputs.sentence.value = wording?.sentence ?? "";
      inputs.sureWords.value = wording?.sureWords ?? "";
      inputs.likelyWords.value = wording?.likelyWords ?? "";
    },
    /** @returns {Partial<Wording>} */
    read: () => Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.value.trim()])),
  };
}
