/** @import { Item, Language, Text, TextPlace, Value, View } from "../types.d.ts" */

/** The key of a page's Markdown. */
export const BODY = "(body)";

/**
 * The texts under one key. Several items have those that are the same in all of them.
 * @param {View} view
 * @param {TextPlace} place Its `name` is not looked at.
 * @returns {Text[][]} For each text, that of each item.
 */
function allTexts(view, { page, items = [], key }) {
  const ofPage = page === undefined ? view.texts : view.contents?.texts;
  const owners = items.length ? itemsAt(view, items).map((item) => item.texts) : [ofPage];
  const [first = [], ...others] = owners.map((texts = []) => texts.filter((text) => text.key === key));
  return first
    .map((text) => [text, ...others.flatMap((texts) => texts.find((other) => isSame(text, other)) ?? [])])
    .filter((same) => same.length === owners.length);
}

/**
 * Capitals do not tell names apart.
 * @param {Text} text
 * @param {Text} other
 */
function isSame(text, other) {
  return text.name === undefined ? text.original === other.original : hasName(other, text.name);
}

/**
 * @param {Text} text
 * @param {string | undefined} name
 */
function hasName(text, name) {
  return text.name?.toLowerCase() === name?.toLowerCase();
}

/**
 * @param {View} view
 * @param {string[]} ids
 * @returns {Item[]}
 */
export function itemsAt(view, ids) {
  const wanted = new Set(ids);
  return view.contents?.items.filter(({ id }) => wanted.has(id)) ?? [];
}

/**
 * @param {View} view
 * @param {TextPlace} place
 */
export function textsAt(view, place) {
  return allTexts(view, place).map(([first]) => first);
}

/**
 * The text at that place, as each of its owners has it. None if it has gone.
 * @param {View} view
 * @param {TextPlace} place
 */
export function textOfEach(view, place) {
  return allTexts(view, place).find(([text]) => hasName(text, place.name)) ?? [];
}

/**
 * A title that may be a map by language, in the site's own.
 * @param {Value | undefined} title
 * @param {Language | undefined} own
 */
export function originalOf(title, own) {
  if (typeof title !== "object") return String(title ?? "");
  return String(Object.entries(title).find(([code]) => isCodeOf(own, code))?.[1] ?? "");
}

/**
 * The same title with another original, and with its translations.
 * @param {Value | undefined} title
 * @param {string} original Empty for none.
 * @param {Language | undefined} own
 * @returns {Value | undefined}
 */
export function withOriginal(title, original, own) {
  if (typeof title !== "object" || !own) return original || undefined;
  const code = Object.keys(title).find((code) => isCodeOf(own, code)) ?? own.code;
  const entries = Object.entries({ ...title, [code]: original }).filter(([, text]) => text !== "");
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/**
 * @param {Language | undefined} language
 * @param {string} code As a file spells it.
 */
function isCodeOf(language, code) {
  return code.replaceAll("_", "-").toLowerCase() === language?.code.toLowerCase();
}
