// The viewer, which is fetched on first use.

import { addressInAlbum, leaveViewerEntry, nameInAddress } from "./page/address.js";
import { closest, create, find, hasModifier, isRightToLeft, setShown, setText } from "./page/dom.js";
import { announce, cellOf, gallery, viewableItems } from "./page/gallery.js";
import { focusCell } from "./page/keyboard.js";
import { loadNextPage } from "./page/paging.js";
import { goTo } from "./page/place.js";
import { removeShareNotice, share } from "./page/share.js";
import { canFetch, siteURL } from "./page/site.js";
import { say } from "./page/words.js";
import { describe, toggleDetails } from "./viewer/details.js";
import { control, dialog, holdPage, showProblem, stage } from "./viewer/dialog.js";
import { startGestures } from "./viewer/gestures.js";
import { stir } from "./viewer/idle.js";
import { morph } from "./viewer/motion.js";
import { positionAt, surroundings } from "./viewer/sequence.js";
import { carrySlideshow, continueSlideshow, isPlaying, resumeSlideshow, setPlaying } from "./viewer/slideshow.js";
import { prefetch, present } from "./viewer/stage.js";
import { isZoomed, panBy, resetZoom, toggleZoom, zoomBy } from "./viewer/zoom.js";

/** @typedef {import("./viewer/sequence.js").Position} Position */

/** @type {Position} */
let current = { id: "", page: gallery };
/** Opening and closing take a frame or two, in which the visitor may change their mind. */
let isWanted = false;
let isOpening = false;

const counter = find(".viewer-counter", dialog);
const tileFrame = () => cellOf(current.id)?.querySelector(".frame, img");
const positionText = () => say("counter", { number: surroundings(current).number, total: gallery.total });

/** @param {Position} position */
function display(position) {
  current = position;
  const { item, before, after } = surroundings(position);
  const hasNext = Boolean(after ?? position.page.next);
  nameInAddress(item.id);
  setText(counter, positionText());
  // A slideshow that spoke every few seconds would drown a screen reader.
  setText(find(".viewer-status", dialog), isPlaying() ? "" : item.label + say("label_separator") + positionText());
  control("previous")?.setAttribute("aria-disabled", String(!before && !position.page.previous));
  control("next")?.setAttribute("aria-disabled", String(!hasNext));
  setShown(control("download"), item.download ?? item.downloads);
  describe(item);
  showProblem("");
  removeShareNotice(dialog);
  const shown = present(item);
  resetZoom();
  announce("view", item.id);
  // A link or a video that had the focus has just been replaced.
  if (!dialog.contains(document.activeElement)) stage.focus();
  shown.then(() => {
    if (position !== current || !dialog.open) return;
    for (const neighbour of [after, before]) if (neighbour) prefetch(neighbour);
    if (canFetch && position.page === gallery && viewableItems().slice(-2).includes(item)) loadNextPage();
    continueSlideshow(() => hasNext ? step(1) : setPlaying(false));
  });
}

function open() {
  isOpening = false;
  if (!isWanted || dialog.open) return;
  holdPage(true);
  dialog.showModal();
  stage.focus();
  stir();
  resumeSlideshow();
  display(current);
}

/** @param {string} id Of an item of this page. */
export function show(id) {
  isWanted = true;
  current = { id, page: gallery };
  if (dialog.open) return display(current);
  isOpening = true;
  // A link to an item opens it at once.
  morph(navigator.userActivation?.isActive === false ? null : tileFrame(), open, () => stage.firstElementChild);
}

function returnToCell() {
  holdPage(false);
  announce("reveal", current.id);
  const cell = cellOf(current.id);
  if (cell) focusCell(cell);
}

/** At once, as after Back, for which a browser may have a motion of its own. */
export function close() {
  isWanted = false;
  if (dialog.open) dialog.close();
}

function shrink() {
  if (!isWanted) return;
  isWanted = false;
  morph(current.url ? null : stage.firstElementChild, () => {
    if (isWanted) return;
    dialog.close();
    returnToCell();
  }, tileFrame);
}

/**
 * @param {string} address Of an item on another page.
 * @returns {Promise<void>}
 */
async function reach(address) {
  if (!canFetch && !gallery.locate) {
    carrySlideshow();
    return location.replace(siteURL(address));
  }
  const from = current;
  setText(counter, say("loading"));
  const position = await positionAt(address).catch(() => null);
  if (from !== current || !dialog.open) return;
  if (position) return display(position);
  setText(counter, positionText());
  setPlaying(false);
  showProblem(
    say(address === gallery.next && gallery.nextPage ? "page_failed" : "picture_failed"),
    () => reach(address),
  );
}

/** @param {number} by */
function step(by) {
  const { before, after } = surroundings(current);
  const [item, elsewhere] = by > 0 ? [after, current.page.next] : [before, current.page.previous];
  if (item) display({ ...current, id: item.id });
  else if (elsewhere) reach(elsewhere);
}

/** @param {"first" | "last"} end */
function goToEnd(end) {
  const elsewhere = current.page[end];
  if (elsewhere) reach(elsewhere);
  else display({ ...current, id: viewableItems(current.page).at(end === "first" ? 0 : -1)?.id ?? current.id });
}

/** The item's own page, or else its place in its album, which outlasts a search or a tag. */
function shareItem() {
  const { item } = surroundings(current);
  share(item.url ? siteURL(item.url) : addressInAlbum(item), item.label, control("share") ?? dialog);
}

function download() {
  const { item } = surroundings(current);
  const [name, path] = item.download ?? item.downloads?.[0] ?? [];
  if (!path) return;
  // Only a link that is in the page is seen by the script that saves locked files.
  const link = dialog.appendChild(create("a", { href: siteURL(path), download: name }));
  link.click();
  link.remove();
}

/** @type {Record<string, () => unknown>} */
const actions = {
  close: shrink,
  download,
  share: shareItem,
  previous: () => step(-1),
  next: () => step(1),
  details: toggleDetails,
  zoom: () => toggleZoom(),
  slideshow: () => setPlaying(!isPlaying()),
  // A dialog cannot go full screen itself, so its content does.
  "full-screen": () =>
    (document.fullscreenElement ? document.exitFullscreen() : dialog.firstElementChild?.requestFullscreen?.())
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
  Home: () => goToEnd("first"),
  End: () => goToEnd("last"),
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
  const isInField = closest(event.target, "video, input, textarea");
  if (!Object.hasOwn(keys, event.key) || scrollsText || hasModifier(event) || isInField) return;
  event.preventDefault();
  keys[event.key]();
});

dialog.addEventListener("click", ({ target }) => actions[closest(target, "[data-action]")?.dataset.action ?? ""]?.());

// After a click on an arrow, Space belongs to the picture, not to the arrow.
dialog.addEventListener("click", ({ target, detail }) => detail && closest(target, ".viewer-step") && stage.focus());

// Escape closes it as the button does. A browser may refuse to wait, and closes it at once.
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  shrink();
});

dialog.addEventListener("close", async () => {
  // The event comes late, and Forward may have opened the viewer again by then.
  if (dialog.open || isOpening) return;
  isWanted = false;
  setPlaying(false);
  stage.replaceChildren();
  const hasLeft = leaveViewerEntry();
  // Nothing outside a full-screen element takes the focus.
  if (document.fullscreenElement) await document.exitFullscreen().catch(() => {});
  returnToCell();
  await hasLeft;
  if (current.url && !isWanted) goTo({ url: current.url, id: current.id });
});

document.addEventListener("fullscreenchange", () => {
  control("full-screen")?.setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
});

setShown(control("full-screen"), document.fullscreenEnabled);
if (getComputedStyle(dialog).getPropertyValue("--opens-details")) toggleDetails();
startGestures({ swipe: (direction) => step(direction * onward), dismiss: shrink });
