import { setField } from "../changes.js";
import { confirmed } from "../dialogs/dialog.js";
import { button, make } from "../dom.js";
import { choiceControl, flagControl, numberControl, textControl } from "../forms/controls.js";
import { field } from "../forms/field.js";
import { fold, holding, remark, section } from "../forms/parts.js";
import { blankingRemark, markAs, translated } from "../forms/translations.js";
import { commonValue, listIn } from "../logic/values.js";
import { canShow, isLarge, makeCover, toggleHidden, toggleLarge } from "../marks.js";
import { pictureAddress, post } from "../server.js";
import { itemsOf, selectedItems, state } from "../state.js";
import { choiceName, hintFor, labelFor, reasonFor, say } from "../words.js";
import { focusForm } from "./focus.js";
import { viewsForm } from "./views.js";

/** @import { Control, Item, ItemKey, Part, View } from "../types.d.ts" */

const FIRST = ["title", "caption", "alt", "tags", "date", "section"];
const WITHOUT_FIELD = ["focus", "params"];
const MOST_THUMBNAILS = 8;

/**
 * @param {View} view
 * @param {Item[]} items
 * @returns {Part}
 */
export function itemsPanel(view, items) {
  const [first] = items;
  const isInTray = items.some((item) => item.absence);
  const hasFocus = items.length === 1 && !isInTray && first.picture;
  const top = [marks(items), hasFocus ? focusForm(view, first, hasFocus) : thumbnails(items)];
  if (isInTray) {
    return holding(make("div"), [...top, section("", [remark(() => items.length === 1 ? reasonFor(first) : "")])]);
  }

  /** @type {Record<string, string | undefined>} */
  let readOnly = {};
  const keys = view.keys.item.filter(({ name }) => !WITHOUT_FIELD.includes(name));
  const usual = [
    ...FIRST.flatMap((name) => keys.filter((key) => key.name === name && !key.label)),
    ...keys.filter((key) => key.label),
  ];
  /** @param {ItemKey} key */
  const part = (key) => itemField(key, items, () => readOnly[key.name]);
  const rare = keys.filter((key) => !usual.includes(key));
  const fields = section("", [...tileText(view, items), ...usual.map(part), ...blankingRemark()]);
  const panel = holding(make("div"), [...top, viewsForm(items), fields, fold(say("more_fields"), rare.map(part))]);
  // For several items, the refusal comes on saving.
  if (items.length === 1) {
    post("read-only", first.source).then((reasons) => {
      readOnly = reasons;
      if (state.view && panel.element.isConnected) panel.sync(state.view);
    }, () => {});
  }
  return panel;
}

/**
 * @param {ItemKey} key
 * @param {Item[]} items
 * @param {() => string | undefined} readOnly
 */
function itemField(key, items, readOnly) {
  const label = key.label ?? labelFor(key.name);
  const original = field({
    id: JSON.stringify([state.page, items.map(({ id }) => id), key.name]),
    label,
    owner: nameOf(items),
    hint: key.label ? undefined : hintFor(`item.${key.name}`),
    control: controlFor(key),
    read: (view) => commonValue(items.map(({ id }) => itemsOf(view).get(id)?.values[key.name])),
    readOnly,
    write(value) {
      const changes = setField(items, key.name, value);
      if (key.shape !== "files" || value === null) return changes;
      const question = confirmed(say("opens_question", { label }), say("opens_text"), say("change"));
      return question.then((isMeant) => isMeant ? changes : undefined);
    },
  });
  return translated(original, placeOf(items, key.name), { label, owner: nameOf(items), lines: linesFor(key) });
}

/**
 * The words of a tile of text are its name, so only their translations can be changed here.
 * @param {View} view
 * @param {Item[]} items
 * @returns {Part[]}
 */
function tileText(view, items) {
  const [{ text }] = items;
  if (view.languages.length === 0 || items.length > 1 || text === undefined) return [];
  const element = make("div", { class: "field" }, make("blockquote", { tabindex: 0 }, text));
  markAs(element, view.languages[0]);
  const options = { label: say("text"), owner: nameOf(items), lines: 2 };
  return [translated({ element, sync() {} }, placeOf(items, "text"), options)];
}

/**
 * @param {Item[]} items
 * @param {string} key
 */
function placeOf(items, key) {
  return { page: state.page, items: items.map(({ id }) => id), key };
}

/** @param {ItemKey} key */
function linesFor({ name, shape }) {
  return shape === "markdown" || name === "alt" ? 2 : undefined;
}

/**
 * An emptied text or list is saved as empty, so that the photo's own does not come back.
 * @param {ItemKey} key
 * @returns {Control}
 */
function controlFor({ name, shape }) {
  if (name === "span") {
    return choiceControl([[null, say("usual")], [2, choiceName(name, "2")], ["full", choiceName(name, "full")]]);
  }
  if (shape === "flag") return flagControl();
  if (shape === "integer" || shape === "rating") return numberControl();
  if (shape === "tags") return textControl({ parse: listIn, placeholder: say("list_placeholder") });
  if (["line", "link", "files"].includes(shape)) return textControl();
  return textControl({ lines: linesFor({ name, shape }), parse: (text) => text });
}

/**
 * @param {Item[]} items
 * @returns {Part}
 */
function thumbnails(items) {
  const pictures = items.slice(0, MOST_THUMBNAILS).flatMap(({ picture }) => picture ?? []);
  const images = pictures.map((picture) => make("img", { src: pictureAddress(picture, "small"), alt: "" }));
  return { element: make("section", { class: "thumbnails" }, ...images), sync() {} };
}

/**
 * @param {Item[]} items
 * @returns {Part}
 */
function marks(items) {
  const isShown = items.some((item) => !item.absence);
  const large = button(say("large"), toggleLarge, { hidden: !isShown });
  const cover = button(say("cover"), makeCover, { hidden: !isShown || items.length > 1 || !items[0].picture });
  const hide = button(say(isShown ? "hide" : "show"), toggleHidden, {
    id: "hide",
    hidden: !isShown && !items.some(canShow),
  });
  return {
    element: make("div", { class: "marks" }, large, cover, hide),
    sync(view) {
      large.setAttribute("aria-pressed", String(selectedItems().every(isLarge)));
      cover.setAttribute("aria-pressed", String(view.contents?.cover === items[0].id));
    },
  };
}

/** @param {Item[]} items */
function nameOf([first, ...others]) {
  const name = first.name ?? first.id;
  return others.length ? `${name} ${say("and_more", { count: others.length })}` : name;
}
