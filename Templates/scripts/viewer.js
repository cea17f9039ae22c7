// The viewer, which is fetched on first use.

import { leaveViewerEntry, nameInAddress } from "./page/address.js";
import { closest, find, hasModifier, isRightToLeft, setShown, setText } from "./page/dom.js";
import { announce, cellOf, gallery, viewableItems } from "./page/gallery.js";
import { focusCell } from "./page/keyboard.js";
import { canFetch, loadNextPage } from "./page/paging.js";
import { siteURL } from "./page/site.js";
import { say } from "./page/words.js";
import { describe, toggleDetails } from "./viewer/details.js";
import { control, dialog, showProblem, stage } from "./viewer/dialog.js";
import { startGestures } from "./viewer/gestures.js";
import { carrySlideshow, continueSlideshow, isPlaying, resumeSlideshow, setPlaying } from "./viewer/slideshow.js";
import { prefetch, present } from "./viewer/stage.js";
import { isZoomed, panBy, resetZoom, toggleZoom, zoomBy } from "./viewer/zoom.js";

let currentID = "";
const place = () => viewableItems().findIndex(({ id }) => id === currentID);

/** @param {number} index */
function positionOf(index) {
  return say("counter", { number: gallery.offset + index + 1, total: gallery.total });
}

/** @param {string} id */
export function show(id) {
  const items = viewableItems();
  const index = items.findIndex((item) => item.id === id);
  const item = items[index];
  currentID = id;
  if (!dialog.open) {
    dialog.showModal();
    stage.focus();
    resumeSlideshow();
  }
  nameInAddress(id);
  const position = positionOf(index);
  const hasNext = index + 1 < items.length || Boolean(gallery.next);
  setText(find(".viewer-counter", dialog), position);
  // A slideshow that spoke every few seconds would drown a screen reader.
  setText(find(".viewer-status", dialog), isPlaying() ? "" : item.label + say("label_separator") + position);
  control("previous")?.setAttribute("aria-disabled", String(index === 0 && !gallery.previous));
  control("next")?.setAttribute("aria-disabled", String(!hasNext));
  describe(item);
  showProblem("");
  const shown = present(item);
  resetZoom();
  announce("view", id);
  // A link or a video that had the focus has just been replaced.
  if (!dialog.contains(document.activeElement)) stage.focus();
  shown.then(() => {
    if (id !== currentID || !dialog.open) return;
    for (const neighbour of [items[index + 1], items[index - 1]]) if (neighbour) prefetch(neighbour);
    if (canFetch && index + 2 >= items.length) loadNextPage();
    continueSlideshow(() => hasNext ? step(1) : setPlaying(false));
  });
}

export function close() {
  if (dialog.open) dialog.close();
}

/** @param {string} address Of an item on a page that cannot be loaded into this one. */
function jump(address) {
  carrySlideshow();
  location.replace(siteURL(address));
}

/**
 * @param {number} by
 * @returns {Promise<void>}
 */
async function step(by) {
  const from = currentID;
  while (by > 0 && canFetch && gallery.next && place() + 1 === viewableItems().length) {
    const counter = find(".viewer-counter", dialog);
    setText(counter, say("loading"));
    const isLoaded = await loadNextPage();
    if (from !== currentID || !dialog.open) return;
    setText(counter, positionOf(place()));
    if (!isLoaded) {
      setPlaying(false);
      return showProblem(say("page_failed"), () => step(1));
    }
  }
  const item = viewableItems()[place() + by];
  const elsewhere = by > 0 ? gallery.next : gallery.previous;
  if (item) show(item.id);
  else if (elsewhere) jump(elsewhere);
}

/** @param {"first" | "last"} end */
function goTo(end) {
  const elsewhere = gallery[end];
  if (elsewhere) jump(elsewhere);
  else show(viewableItems().at(end === "first" ? 0 : -1)?.id ?? currentID);
}

/** @type {Record<string, () => unknown>} */
const actions = {
  close,
  previous: () => step(-1),
  next: () => step(1),
  details: toggleDetails,
  zoom: () => toggleZoom(),
  slideshow: () => setPlaying(!isPlaying()),
  // A dialog cannot go full screen itself, so its content does.
  "full-screen": () =>
    (document.fullscreenElement ? document.exitFullscreen() : dialog.firstElementChild?.requestFullscreen())
      ?.catch(() => {}),
};

const panStep = 80;
const onward = isRightToLeft ? -1 : 1;

/** @type {Record<string, () => unknown>} */
const keys = {
  ArrowLeft: () => isZoomed() ? panBy(panStep, 0) : step(-onward),
  ArrowRight: () => isZoomed() ? panBy(-panStep, 0) : step(onward),
  ArrowUp: () => panBy(0, panStep),
  ArrowDown: () => panBy(0, -panStep),
  Home: () => goTo("first"),
  End: () => goTo("last"),
  "+": () => zoomBy(1.5),
  "=": () => zoomBy(1.5),
  "-": () => zoomBy(1 / 1.5),
  i: actions.details,
  f: actions["full-screen"],
  s: actions.slideshow,
  z: actions.zoom,
};

dialog.addEventListener("keydown", (event) => {
  const scrollsText = /Up|Down/.test(event.key) && !isZoomed();
  if (!Object.hasOwn(keys, event.key) || scrollsText || hasModifier(event) || closest(event.target, "video")) return;
  event.preventDefault();
  keys[event.key]();
});

dialog.addEventListener("click", ({ target }) => actions[closest(target, "[data-action]")?.dataset.action ?? ""]?.());

// After a click on an arrow, Space belongs to the picture, not to the arrow.
dialog.addEventListener("click", ({ target, detail }) => detail && closest(target, ".viewer-step") && stage.focus());

dialog.addEventListener("close", async () => {
  // The event comes late, and Forward may have opened the viewer again by then.
  if (dialog.open) return;
  setPlaying(false);
  stage.replaceChildren();
  leaveViewerEntry();
  // Nothing outside a full-screen element takes the focus.
  if (document.fullscreenElement) await document.exitFullscreen().catch(() => {});
  announce("reveal", currentID);
  const cell = cellOf(currentID);
  if (cell) focusCell(cell);
});

document.addEventListener("fullscreenchange", () => {
  control("full-screen")?.setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
});

setShown(control("full-screen"), document.fullscreenEnabled);
startGestures({ swipe: (direction) => step(direction * onward), dismiss: close });
