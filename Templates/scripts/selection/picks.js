// The visitor's picks. They are kept in the browser, for each album; where it refuses, they last as long as the page.

import { gallery } from "../page/gallery.js";
import { attempt, siteURL } from "../page/site.js";

const linkPrefix = "#picks=";

/** @type {Set<string>} */
export const picks = new Set();
/** @type {string[]} */
let replaced = [];
let notify = () => {};

const albumURL = () => siteURL(gallery.folder ?? "");
const storageKey = () => `gridsite:picks:${new URL(albumURL()).pathname.replace(/index\.html$/, "")}`;

/** @param {string[]} ids */
function assign(ids) {
  picks.clear();
  for (const id of gallery.selection === "single" ? ids.slice(0, 1) : ids) picks.add(id);
}

export function restorePicks() {
  const stored = attempt(() => JSON.parse(localStorage.getItem(storageKey()) ?? ""));
  assign(Array.isArray(stored) ? stored.map(String) : gallery.selected ?? []);
}

/**
 * @param {string[]} ids
 * @param {string[]} undoable
 */
function save(ids, undoable) {
  replaced = undoable;
  assign(ids);
  attempt(() => localStorage.setItem(storageKey(), JSON.stringify([...picks])));
  notify();
}

/** @param {string} id */
export function togglePick(id) {
  save(picks.has(id) ? [...picks].filter((other) => other !== id) : [id, ...picks], []);
}

/**
 * Puts other picks in the place of all the present ones, which `undo` brings back.
 * @param {string[]} ids
 */
export function replacePicks(ids) {
  save(ids, [...picks].every((id) => ids.includes(id)) ? [] : [...picks]);
}

export function canUndo() {
  return replaced.length > 0;
}

export function undo() {
  save(replaced, []);
}

/** @param {() => void} listener Also hears of changes in another tab. */
export function onPicksChanged(listener) {
  notify = listener;
  addEventListener("storage", ({ key }) => {
    if (key !== storageKey()) return;
    restorePicks();
    notify();
  });
}

/** @param {string[]} ids */
export function linkTo(ids) {
  // Messengers take a final full stop or bracket for punctuation, so the link ends in neither.
  const encode = (/** @type {string} */ id) =>
    encodeURIComponent(id).replace(/[!'()*]|\.$/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return albumURL() + linkPrefix + ids.map(encode).join(",");
}

export function linkedPicks() {
  if (!location.hash.startsWith(linkPrefix)) return null;
  return location.hash.slice(linkPrefix.length).split(",").map((id) => attempt(() => decodeURIComponent(id)) ?? id);
}
