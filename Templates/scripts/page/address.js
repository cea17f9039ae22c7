// The address names the open item. The viewer has one entry in the history, so that Back closes it.

import { allItems } from "./catalog.js";
import { closest, hasModifier } from "./dom.js";
import { cellOf, gallery, itemCells, viewableItems } from "./gallery.js";
import { focusCell } from "./keyboard.js";
import { canFetch, loadNextPage } from "./paging.js";
import { attempt, load, site, siteURL } from "./site.js";

const viewer = () => /** @type {typeof import("../viewer.js") | undefined} */ (site.modules["viewer.js"]);
const loadViewer = () => Promise.all([load(site.viewer.style), load(site.viewer.script)]);
const isViewable = (/** @type {string} */ id) => viewableItems().some((item) => item.id === id);
const fragment = (/** @type {string} */ id) => "#" + encodeURIComponent(id).replaceAll("%2F", "/");

/** A bare fragment would be resolved against a `<base>`, if the page has one. */
const pageURL = () => location.href.split("#")[0];

let hasTriedViewer = false;

function namedItem() {
  const written = location.hash.slice(1);
  return attempt(() => decodeURIComponent(written)) ?? written;
}

export function dropFragment() {
  attempt(() => history.replaceState(null, "", pageURL()));
}

/** @param {string} id */
function enter(id) {
  // On the way back the page must show the item last seen, not the place where the viewer was opened.
  history.scrollRestoration = "manual";
  attempt(() => history.pushState({ isViewing: true }, "", pageURL() + fragment(id)));
}

/** @param {string} id */
export function nameInAddress(id) {
  attempt(() => history.replaceState(history.state, "", pageURL() + fragment(id)));
}

export function leaveViewerEntry() {
  if (history.state?.isViewing) history.back();
}

/**
 * @param {string} id
 * @returns {Promise<void>}
 */
async function goToOtherPage(id) {
  const { page, number = 0 } = (await allItems()).find((item) => item.id === id) ?? {};
  // A page that has room kept for it loads into place, so that a reload loses nothing above the item.
  if (canFetch && number > gallery.page && number <= gallery.page + 8) {
    while (gallery.page < number && await loadNextPage());
    if (cellOf(id)) return followAddress();
  }
  const here = location.href.split(/[?#]/)[0];
  if (page && id === namedItem() && siteURL(page) !== here) location.replace(siteURL(page) + fragment(id));
}

/** Makes the page agree with its address. */
export async function followAddress() {
  const id = namedItem();
  if (!isViewable(id)) {
    viewer()?.close();
    setTimeout(() => history.state?.isViewing || (history.scrollRestoration = "auto"));
    const cell = cellOf(id);
    if (cell) focusCell(cell);
    else if (id && !document.getElementById(id)) goToOtherPage(id).catch(() => {});
    return;
  }
  if (!history.state?.isViewing) {
    dropFragment();
    enter(id);
  }
  try {
    await loadViewer();
  } catch {
    // Without its viewer, a tile is what it is without script.
    const link = cellOf(id)?.querySelector("a.tile");
    if (link instanceof HTMLAnchorElement) location.replace(link.href);
    return;
  }
  if (id === namedItem()) viewer()?.show(id);
}

export function startAddress() {
  document.addEventListener("click", (event) => {
    const id = closest(closest(event.target, ".tile"), itemCells)?.dataset.item;
    if (id === undefined || event.defaultPrevented || hasModifier(event) || event.shiftKey || !isViewable(id)) return;
    event.preventDefault();
    if (history.state?.isViewing) nameInAddress(id);
    else enter(id);
    followAddress();
  });
  // The first sign of interest fetches the viewer, so that it is there by the click.
  for (const name of ["pointerdown", "pointermove", "focusin"]) {
    document.addEventListener(name, ({ target }) => {
      if (!hasTriedViewer && closest(target, itemCells)) {
        hasTriedViewer = true;
        loadViewer().catch(() => {});
      }
    }, { passive: true });
  }
  addEventListener("popstate", followAddress);
  followAddress();
}
