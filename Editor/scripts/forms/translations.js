// The translations of a text, in fields below its own. A site with one language gets none of this.

import { translate } from "../changes.js";
import { arrange, make } from "../dom.js";
import { BODY, textOfEach, textsAt } from "../logic/translations.js";
import { commonValue } from "../logic/values.js";
import { state } from "../state.js";
import { say } from "../words.js";
import { textControl } from "./controls.js";
import { field } from "./field.js";
import { fold, remark } from "./parts.js";

/** @import { Language, Part, TextPlace, View } from "../types.d.ts" */

/** More fields than these fold away. */
const MOST_IN_SIGHT = 3;

/**
 * @typedef {object} Options
 * @property {string} label Of the original.
 * @property {string} [owner] As a field has it.
 * @property {number} [lines]
 */

/**
 * @param {Element} element
 * @param {Language} language
 */
export function markAs(element, { code, direction }) {
  element.setAttribute("lang", code);
  element.setAttribute("dir", direction);
}

/** @returns {Part[]} It says once for a whole form what emptying a field does. */
export function blankingRemark() {
  return state.view?.languages.length ? [remark(() => say("blanking"))] : [];
}

/**
 * @param {Part} original
 * @param {TextPlace} place
 * @param {Options} options
 * @returns {Part}
 */
export function translated(original, place, options) {
  const [own, ...others] = state.view?.languages ?? [];
  if (!own) return original;
  const list = make("div", { class: "translations" });
  const folded = fold(say("translations_of", { label: options.label }), []);
  const element = make("div", { class: "translated" }, original.element, list);
  /** @type {Map<string, Part>} */
  let parts = new Map();

  /** @param {View} view */
  function sync(view) {
    original.sync(view);
    const texts = textsAt(view, place);
    const inputs = texts.length ? original.element.querySelectorAll("input, textarea") : [];
    for (const input of inputs) markAs(input, own);
    parts = new Map(texts.flatMap(({ name }) =>
      others.map((language) => {
        const id = JSON.stringify([{ ...place, name }, language.code]);
        return [id, parts.get(id) ?? translationField(id, { ...place, name }, language, options)];
      })
    ));
    const fields = [...parts.values()].map((part) => part.element);
    const folds = fields.length > MOST_IN_SIGHT;
    if (folds) arrange(folded.element, [folded.element.children[0], ...fields]);
    arrange(list, folds ? [folded.element] : fields);
    for (const part of parts.values()) part.sync(view);
  }
  return { element, sync };
}

/**
 * @param {string} id
 * @param {TextPlace} place
 * @param {Language} language
 * @param {Options} options
 */
function translationField(id, place, language, { label, owner, lines }) {
  // A page's Markdown may start with spaces.
  const parse = place.key === BODY ? () => /** @type {HTMLTextAreaElement} */ (control.input).value : undefined;
  /** @type {import("../types.d.ts").Control} */
  const control = textControl({ lines, parse });
  markAs(control.input, language);
  const subject = make("bdi", { class: place.name === undefined && "unseen" }, `${place.name ?? label}, `);
  const name = make("span", {}, language.name);
  markAs(name, language);
  return field({
    id,
    label: `${place.name ?? label}, ${language.name}`,
    heading: [subject, name],
    owner,
    control,
    read: (view) => commonValue(textOfEach(view, place).map(({ translations }) => translations[language.code])),
    write: (value) => state.view ? translate(state.view, place, language.code, String(value ?? "")) : [],
  });
}
