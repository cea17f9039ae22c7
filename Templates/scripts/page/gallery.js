// The items of this page, and of the pages that were loaded into it.

import { find, findAll } from "./dom.js";

/**
 * Addresses are from the site's root.
 * @typedef {object} Item
 * @property {string} id
 * @property {string} label
 * @property {string} [title]
 * @property {string} [caption] HTML that the build made; every other text is plain.
 * @property {string} [text] Of a tile of text.
 * @property {string} [link] Where its tile goes; such an item is not in the viewer.
 * @property {[number, number]} [size]
 * @property {[number, string][]} [sources] Widths and addresses, from small to large.
 * @property {[number, number]} [focus] What a crop keeps in view, in per cent.
 * @property {string} [video]
 * @property {boolean} [vector]
 * @property {boolean} [transparent]
 * @property {string} [date]
 * @property {string} [camera]
 * @property {string} [exposure]
 * @property {string} [credit]
 * @property {string} [copyright]
 * @property {string} [license] A whole web address.
 * @property {string} [file]
 * @property {[string, string?][]} [tags] Names, and addresses where they have a page.
 * @property {[string, string, number][]} [downloads] Names, addresses and sizes in bytes.
 * @property {[string, string]} [album] Its title and address, where the page is not the album's.
 */

/**
 * @typedef {object} PageData
 * @property {Item[]} items
 * @property {number} page
 * @property {number} offset How many of the viewer's items are on earlier pages.
 * @property {number} total How many there are on all pages.
 * @property {string} [folder] Of the first page.
 * @property {string} [first] The address of the viewer's first item, if it is on an earlier page.
 * @property {string} [previous] Of the one before this page's.
 * @property {string} [next] Of the one after this page's.
 * @property {string} [last] Of the last, if it is on a later page.
 * @property {string} [nextPage]
 * @property {string} [catalog] The script that lists the items of all pages.
 * @property {"single" | "multiple"} [selection]
 * @property {string[]} [selected] The owner's picks, on all pages.
 */

/** @type {PageData} */
export const gallery = { items: [], page: 1, offset: 0, total: 0 };

/**
 * @param {Document} page
 * @returns {PageData | null}
 */
export function dataOf(page) {
  return JSON.parse(find("script.page-data", page)?.textContent ?? "null");
}

export function readPage() {
  Object.assign(gallery, dataOf(document));
}

export function viewableItems() {
  return gallery.items.filter((item) => !item.link);
}

// A sub-album's tile may share its id with an item.
export const itemCells = '[data-grid]:not([data-grid="albums"]) [data-item]';

/** @param {string} id */
export function cellOf(id) {
  return findAll(itemCells).find((cell) => cell.dataset.item === id);
}

/**
 * The parts tell each other of new cells ("cells"), of the item in the viewer ("view"), and of a cell that must now
 * exist ("reveal").
 * @param {"cells" | "view" | "reveal"} name
 * @param {string} id
 */
export function announce(name, id = "") {
  document.dispatchEvent(new CustomEvent(`gridsite:${name}`, { detail: id }));
}

/**
 * @param {"cells" | "view" | "reveal"} name
 * @param {(id: string) => void} listener
 */
export function listen(name, listener) {
  document.addEventListener(`gridsite:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}
