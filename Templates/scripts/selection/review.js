// "Show only picks": the picks of all pages, whole and with their notes, in the place of the grids. The viewer then
// steps through them alone.

import { itemAddress } from "../page/address.js";
import { allItems } from "../page/catalog.js";
import { create, find, findAll, setShown } from "../page/dom.js";
import { fetchPage } from "../page/fetching.js";
import { addCells, gallery, itemCells, viewableItems } from "../page/gallery.js";
import { siteURL } from "../page/site.js";
import { say } from "../page/words.js";
import { noteField, showNotes } from "./notes.js";
import { notes, picks } from "./picks.js";

/** @typedef {import("../page/gallery.js").Item} Item */

const list = create("ul", { className: "picks-cells" });
const gone = create("ul");
const goneNotice = create("div", { className: "picks-gone" }, create("p", {}, say("picks_gone")), gone);
const view = find(".picks");

/** @type {{gallery: import("../page/gallery.js").PageData, scrolled: number} | undefined} The page as it was. */
let kept;

export function isReviewing() {
  return Boolean(kept);
}

/** Whatever is being shown. Rejects if their list cannot be loaded. */
export function albumItems() {
  return allItems(kept?.gallery ?? gallery);
}

/** In the album's order. If its list cannot be loaded, the ids stand in for the names. */
export async function pickedItems() {
  /** @type {Awaited<ReturnType<typeof allItems>>} */
  const items = await albumItems().catch(() => [...picks].reverse().map((id) => ({ id, name: id })));
  return items.filter(({ id }) => picks.has(id)).map((item) => ({ ...item, note: notes.get(item.id)?.trim() ?? "" }));
}

/**
 * An item of a page that cannot be fetched becomes a link to that page.
 * @param {Awaited<ReturnType<typeof pickedItems>>} picked
 * @returns {Promise<Item[]>}
 */
async function fullItems(picked) {
  const known = new Map((kept?.gallery ?? gallery).items.map((item) => [item.id, item]));
  const pages = new Set(picked.flatMap(({ id, page }) => !known.has(id) && page ? [page] : []));
  await Promise.allSettled([...pages].map(async (page) => {
    for (const item of (await fetchPage(page)).data.items) known.set(item.id, item);
  }));
  return picked.map(({ id, name, page = "" }) => known.get(id) ?? { id, label: name, link: itemAddress(page, id) });
}

/**
 * @param {Item} item
 * @param {string} name
 */
function entryFor({ id, label, link, sources, video, text }, name) {
  const target = link ?? video ?? sources?.at(-1)?.[1];
  const tile = target ? create("a", { href: siteURL(target) }) : create("div");
  tile.className = "tile";
  tile.append(sources ? create("img", { alt: label, loading: "lazy", src: siteURL(sources[0][1]) }) : text ?? label);
  const cell = create("div", { className: "pick" }, tile);
  cell.dataset.item = id;
  return create("li", {}, cell, create("p", {}, create("bdi", {}, name)), noteField(id, name));
}

function addView() {
  const grid = create("div", {}, list);
  grid.dataset.grid = "picks";
  goneNotice.setAttribute("role", "status");
  view?.append(goneNotice, grid);
}

/** @param {import("./picks.js").Pick[]} lost Picks of a link that the album no longer has. */
export async function showOnlyPicks(lost = []) {
  if (!view) return;
  const picked = await pickedItems();
  const items = await fullItems(picked);
  if (!list.isConnected) addView();
  kept ??= { gallery: { ...gallery }, scrolled: scrollY };
  const beyond = { first: undefined, previous: undefined, next: undefined, last: undefined, nextPage: undefined };
  Object.assign(gallery, beyond, { items, offset: 0 });
  gallery.total = viewableItems().length;

  const line = (/** @type {string[]} */ texts) => texts.filter(Boolean).join(": ");
  gone.replaceChildren(...lost.map((pick) => create("li", { dir: "auto" }, line(pick))));
  setShown(goneNotice, lost.length);
  list.replaceChildren(...items.map((item, index) => entryFor(item, picked[index].name)));
  setShown(view, true);
  document.documentElement.classList.add("shows-picks");
  addCells(findAll("[data-item]", list));
  showNotes();
  scrollTo(0, 0);
  if (list.getBoundingClientRect().top > innerHeight / 2) view.scrollIntoView();
}

export function showAll() {
  if (!kept) return;
  const { scrolled } = kept;
  Object.assign(gallery, kept.gallery);
  kept = undefined;
  list.replaceChildren();
  setShown(view, false);
  document.documentElement.classList.remove("shows-picks");
  addCells(findAll(itemCells));
  scrollTo(0, scrolled);
}
