// Swipe, pinch, drag and double tap, for a finger, a pen or a mouse.

import { closest } from "../page/dom.js";
import { dialog, stage } from "./dialog.js";
import { fullScale } from "./tiles.js";
import { isZoomed, panBy, toggleZoom, zoomBy } from "./zoom.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{swipe: (direction: number) => unknown, dismiss: () => unknown}} Outcomes */

// Distances are in CSS pixels, and times in milliseconds.
const tapSlop = 10;
const doubleTapSlop = 40;
const doubleTapTime = 350;
const swipeDistance = 48;
const dismissDistance = 110;
const videoControlsHeight = 72;
const wheelNotch = 100;

/** @type {Map<number, Point>} */
const pointers = new Map();
let start = { x: 0, y: 0, isPinch: false };
let lastTap = { x: 0, y: 0, time: -Infinity };

const pointOf = (/** @type {MouseEvent} */ event) => ({ x: event.clientX, y: event.clientY });
const distance = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} [offset] How far the item follows the finger; without it, the item goes back. */
function drag(offset) {
  const item = stage.firstElementChild;
  if (item instanceof HTMLElement) item.style.translate = offset ? `${offset.x}px ${offset.y}px` : "";
}

/** @param {PointerEvent} event */
function onDown(event) {
  const video = closest(event.target, "video");
  const isOnControls = video && event.clientY > video.getBoundingClientRect().bottom - videoControlsHeight;
  const selectsText = event.pointerType === "mouse" && closest(event.target, ".viewer-text");
  if (event.button !== 0 || isOnControls || selectsText || closest(event.target, "audio, a")) return;
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, pointOf(event));
  start = { ...pointOf(event), isPinch: pointers.size > 1 };
  stage.classList.add("is-held");
  drag();
}

/** @param {PointerEvent} event */
function onMove(event) {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  const now = pointOf(event);
  const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
  pointers.set(event.pointerId, now);
  if (other) {
    const middle = { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 };
    zoomBy(distance(now, other) / Math.max(1, distance(before, other)), middle);
    panBy((now.x - before.x) / 2, (now.y - before.y) / 2);
  } else if (isZoomed()) {
    panBy(now.x - before.x, now.y - before.y);
  } else if (!start.isPinch) {
    const [x, y] = [now.x - start.x, now.y - start.y];
    drag(Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y: Math.max(0, y) });
  }
}

/**
 * @param {PointerEvent} event
 * @param {Outcomes} outcomes
 */
function onUp(event, { swipe, dismiss }) {
  if (!pointers.delete(event.pointerId) || pointers.size) return;
  stage.classList.remove("is-held");
  drag();
  if (start.isPinch || event.type === "pointercancel") return;
  const end = pointOf(event);
  const [x, y] = [end.x - start.x, end.y - start.y];
  if (distance(start, end) < tapSlop) {
    const isSecond = event.timeStamp - lastTap.time < doubleTapTime && distance(lastTap, end) < doubleTapSlop;
    lastTap = { ...end, time: isSecond ? -Infinity : event.timeStamp };
    if (isSecond) toggleZoom(end);
    if (event.pointerType === "touch") dialog.classList.toggle("is-bare");
  } else if (!isZoomed()) {
    if (Math.abs(x) > Math.max(swipeDistance, Math.abs(y))) swipe(x < 0 ? 1 : -1);
    else if (y > dismissDistance) dismiss();
  }
}

/**
 * With deep zoom the wheel zooms, as on a map: by about a half for each notch.
 * @param {WheelEvent} event
 */
function wheelFactor({ deltaY, deltaMode }) {
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : Math.sign(deltaY) * wheelNotch;
  return 1.5 ** -Math.max(-2, Math.min(2, pixels / wheelNotch));
}

/** @param {Outcomes} outcomes A swipe to the left has the direction 1. */
export function startGestures(outcomes) {
  stage.addEventListener("pointerdown", onDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", (event) => onUp(event, outcomes));
  addEventListener("pointercancel", (event) => onUp(event, outcomes));
  stage.addEventListener("wheel", (event) => {
    // A trackpad's pinch arrives as a wheel with Control held.
    if (event.ctrlKey) zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), pointOf(event));
    else if (fullScale()) zoomBy(wheelFactor(event), pointOf(event));
    else if (isZoomed()) panBy(-event.deltaX, -event.deltaY);
    else return;
    event.preventDefault();
  }, { passive: false });
}
