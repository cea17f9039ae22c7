// Loads the next page into place: one request at a time, and none after the last.

import { find, findAll, setShown } from "./dom.js";
import { announce, cellOf, dataOf, gallery, itemCells } from "./gallery.js";
import { focusCell } from "./keyboard.js";
import { mergePage } from "./merge.js";
import { siteURL } from "./site.js";

/** From disk a browser refuses `fetch`, and the links between the pages serve instead. */
export const canFetch = location.protocol.startsWith("http");

const timeLimit = 30_000;
/** How near the end is near, in screens from the top of this one. */
const reach = 2.5;

/** @type {Promise<boolean> | null} */
let request = null;
let hasFailed = false;

/** @param {string} path */
async function append(path) {
  const response = await fetch(siteURL(path), { signal: AbortSignal.timeout(timeLimit) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const data = dataOf(page);
  // A host or a hotspot may answer with some other page.
  if (!response.ok || data?.page !== gallery.page + 1) throw new Error(`${path} is not the next page`);
  await mergePage(page, response.url);
  const ids = new Set(gallery.items.map(({ id }) => id));
  gallery.items.push(...data.items.filter(({ id }) => !ids.has(id)));
  Object.assign(gallery, { page: data.page, nextPage: data.nextPage, next: data.next, last: data.last });
  announce("cells");
}

/** Resolves to whether a page was added. */
export function loadNextPage() {
  if (!gallery.nextPage) return Promise.resolve(false);
  request ??= append(gallery.nextPage).then(() => true, () => false).then((isLoaded) => {
    request = null;
    hasFailed = !isLoaded;
    setShown(find(".page-remainder p"), isLoaded);
    setShown(find(".paging-failure"), hasFailed);
    requestAnimationFrame(loadIfNear);
    return isLoaded;
  });
  return request;
}

function isNearEnd() {
  const room = find(".page-remainder")?.getBoundingClientRect();
  if (!room || room.top > reach * innerHeight) return false;
  if (room.height > 1) return true;
  // The next page adds no height, so it continues a grid that scrolls in its own box.
  const last = findAll(itemCells).at(-1)?.getBoundingClientRect();
  return !last || (last.top < reach * innerHeight && Math.abs(last.left) < reach * innerWidth);
}

function loadIfNear() {
  if (!request && !hasFailed && isNearEnd()) loadNextPage();
}

export function startPaging() {
  if (!canFetch || !gallery.nextPage) return;
  addEventListener("scroll", loadIfNear, { capture: true, passive: true });
  addEventListener("resize", loadIfNear);
  find(".paging-failure button")?.addEventListener("click", async () => {
    const count = gallery.items.length;
    const cell = await loadNextPage() && cellOf(gallery.items[count]?.id);
    if (cell) focusCell(cell);
  });
  loadIfNear();
}
