import { itemsAt } from "./logic/translations.js";

/** @import { Change, Item, ItemName, TextPlace, Value, View } from "./types.d.ts" */

/**
 * The items' names, by the albums that hold them.
 * @param {Item[]} items
 * @returns {{ page: string, items: ItemName[] }[]}
 */
export function byAlbum(items) {
  const names = items.map((item) => item.source);
  const pages = [...new Set(names.map((name) => name.album))];
  return pages.map((page) => ({ page, items: names.filter((name) => name.album === page) }));
}

/**
 * @param {Item[]} items
 * @param {string} key
 * @param {Value | null} value
 * @returns {Change[]}
 */
export function setField(items, key, value) {
  return byAlbum(items).map((group) => ({ kind: "field", ...group, key, value }));
}

/**
 * @param {string | null} page Null for the site.
 * @param {string[]} path
 * @param {Value | null} value
 * @returns {Change}
 */
export function setKey(page, path, value) {
  return { kind: "keys", page, settings: [{ path, value }] };
}

/**
 * @param {View} view Of the place's page.
 * @param {TextPlace} place
 * @param {string} language Its code.
 * @param {string} text Empty to remove the translation.
 * @returns {Change[]}
 */
export function translate(view, { page, items = [], key, name }, language, text) {
  const owners = items.length ? byAlbum(itemsAt(view, items)) : [{ page: page ?? null }];
  return owners.map((owner) => ({ kind: "translation", ...owner, key, name, language, text }));
}

/** @param {string[]} pages The albums, or the pages, of one album. */
export function setOrder(pages) {
  return pages.map((page, index) => setKey(page, ["weight"], index + 1));
}
