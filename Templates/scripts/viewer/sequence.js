// The items that the viewer steps through. Of a page that cannot load into this one it fetches only the data, so that
// the viewer stays open, and in full screen.

import { namedItem } from "../page/address.js";
import { fetchPage } from "../page/fetching.js";
import { gallery, placeInViewer, viewableItems } from "../page/gallery.js";
import { loadNextPage } from "../page/paging.js";
import { splitAddress } from "../page/site.js";

/**
 * @typedef {object} Position
 * @property {string} id
 * @property {number} [view] Among the views of an object, from 0.
 * @property {import("../page/gallery.js").PageData} page
 * @property {string} [url] Of that page, unless its cells are in this one.
 */

/** @type {Map<string, ReturnType<typeof fetchPage>>} */
const fetched = new Map();

/** @param {Position} position */
export function surroundings({ id, page }) {
  const items = viewableItems(page);
  const index = placeInViewer(id, page);
  return {
    item: items[index],
    before: /** @type {typeof items[0] | undefined} */ (items[index - 1]),
    after: /** @type {typeof items[0] | undefined} */ (items[index + 1]),
    number: page.offset + index + 1,
  };
}

/**
 * Rejects if the page cannot be loaded.
 * @param {string} address Of an item on another page.
 * @returns {Promise<Position>}
 */
export async function positionAt(address) {
  if (gallery.locate) return gallery.locate(address);
  const id = namedItem(address);
  if (address === gallery.next && gallery.nextPage) {
    const count = viewableItems().length;
    while (viewableItems().length === count) if (!await loadNextPage()) throw new Error("no next page");
    return { id: viewableItems()[count].id, page: gallery };
  }
  if (placeInViewer(id) >= 0) return { id, page: gallery };

  const path = splitAddress(address)[0];
  const request = fetched.get(path) ?? fetchPage(path);
  fetched.clear();
  const { data, url } = await request;
  fetched.set(path, request);
  // The site may have been published anew, and the item be gone.
  const found = placeInViewer(id, data) >= 0 ? id : viewableItems(data)[0].id;
  return { id: found, page: data, url };
}
