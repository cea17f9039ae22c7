// Fetches the index and its parts, and believes no part of another build.

import { load, lock, site } from "../page/site.js";

/**
 * @typedef {import("../page/gallery.js").Item & {tile?: string, words?: string}} FoundItem
 * @typedef {{title: string, url: string, tile?: string, dates?: string, note?: string, words?: string}} Card
 * @typedef {Card & {untranslated?: string[]}} FoundPage
 * @typedef {{needsAll?: boolean, choices: [key: string, title: string, numbers: string, isUntranslated?: 1][]}} Filter
 */

/**
 * Pages and items are numbered as one list of entries, pages first. A small site has `pages`, `items` and `filters`
 * here, and a large one has the rest.
 * @typedef {object} Index
 * @property {number} count
 * @property {number} pageCount
 * @property {string} links The items that the viewer leaves out.
 * @property {string[]} filterNames
 * @property {FoundPage[]} [pages]
 * @property {FoundItem[]} [items]
 * @property {Filter[]} [filters]
 * @property {string} stamp Of the parts with words and filters.
 * @property {string[]} runStamps Of the records of each run of entries.
 * @property {number} runLength
 * @property {number} recordsInPart
 * @property {string[]} [firstKeys] Of each part with words.
 */

/** The site was published anew, or a cache has kept a file of an earlier build. */
export class Outdated extends Error {}

/** @type {WeakMap<Index, Map<string, unknown>>} The parts that each index has fetched, by name. */
const kept = new WeakMap();
/** Makes every address one that no cache has seen. */
let freshness = "";
/** @type {Promise<Index> | undefined} */
let opening;

/**
 * Behind a lock a file is named by its content, and has no query.
 * @param {string} path
 * @param {string} version
 */
const versioned = (path, version) => version && !lock ? `${path}?v=${version}` : path;

const indexPath = () => document.querySelector("form.search")?.getAttribute("data-index") ?? "";

export function openIndex() {
  opening ??= load(versioned(indexPath(), freshness)).then(() => {
    if (!site.index?.filterNames) throw new Outdated();
    return site.index;
  });
  return opening;
}

/** The next search starts from what the host has now. */
export function forgetIndex() {
  opening = undefined;
  freshness = Date.now().toString(36);
}

/**
 * Rejects if the part cannot be had, or has another stamp. The next call tries again.
 * @param {Index} index
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export async function part(index, name, stamp = index.stamp) {
  const contents = kept.get(index) ?? new Map();
  kept.set(index, contents);
  if (!contents.has(name)) {
    await load(versioned(indexPath().replace(/[^/]*$/, `parts/${name}.js`), stamp + freshness));
    const loaded = Reflect.get(site, name);
    if (loaded?.stamp !== stamp) throw new Outdated();
    contents.set(name, loaded.content);
  }
  return contents.get(name);
}

/**
 * @param {Index} index
 * @param {number} number
 * @returns {Promise<FoundItem | FoundPage>}
 */
export async function recordOf(index, number) {
  const { pages, items, pageCount, recordsInPart, runLength } = index;
  if (pages && items) return number < pageCount ? pages[number] : items[number - pageCount];
  const stamp = index.runStamps[Math.floor(number / runLength)];
  const records = await part(index, `records${Math.floor(number / recordsInPart)}`, stamp);
  return /** @type {FoundItem[]} */ (records)[number % recordsInPart];
}

/**
 * @param {Index} index
 * @param {string} name
 * @returns {Promise<Filter>}
 */
export async function filterOf(index, name) {
  const number = index.filterNames.indexOf(name);
  if (number < 0) return { choices: [] };
  return index.filters?.[number] ?? /** @type {Filter} */ (await part(index, `filter${number}`));
}
