// The views of an object. A book has hundreds, so they are fetched only when it is opened.

import { load, site } from "../page/site.js";

/** @typedef {import("../page/gallery.js").Item} Item */

/** @type {Map<string, Item[]>} */
const known = new Map();

/**
 * Undefined until they have been loaded. Any other item is its own only view.
 * @param {Item} item
 */
export function viewsOf(item) {
  return item.views ? known.get(item.views[1]) : [item];
}

/** @param {Item} item */
export async function loadViews(item) {
  const path = item.views?.[1];
  if (path && !known.has(path)) {
    await load(path);
    if (!known.has(path)) known.set(path, site.views ?? []);
  }
  return viewsOf(item) ?? [];
}
