// The visitor's picks and notes. They are kept in the browser, for each album in all its languages; where it refuses, they last as long as
// the page.

import { gallery } from "../page/gallery.js";
import { originalPath } from "../page/language.js";
import { attempt, siteURL } from "../page/site.js";

/** @typedef {[id: string, note: string]} Pick */

export const longestNote = 1000;

/** @type {Set<string>} */
export const picks = new Set();
/** @type {Map<string, string>} A note outlasts its pick, so that a slip of the finger loses nothing. */
export const notes = new Map();
/** @type {Pick[]} */
let replaced = [];
let notify = () => {};

/** @param {string} kind */
function storageKey(kind) {
  const { pathname, hash } = new URL(siteURL(gallery.folder ?? ""));
  const path = originalPath(pathname, new URL(siteURL("")).pathname);
  return `gridsite:${kind}:${path.replace(/index\.html$/, "")}${hash}`;
}

/** @param {string} kind */
function storedList(kind) {
  const stored = attempt(() => JSON.parse(localStorage.getItem(storageKey(kind)) ?? ""));
  return Array.isArray(stored) ? stored : undefined;
}

/** @param {string[]} ids */
function assign(ids) {
  picks.clear();
  for (const id of gallery.selection === "single" ? ids.slice(0, 1) : ids) picks.add(id);
}

export function restorePicks() {
  assign(storedList("picks")?.map(String) ?? gallery.selected ?? []);
  notes.clear();
  for (const [id, note] of storedList("notes")?.filter(Array.isArray) ?? []) notes.set(String(id), String(note));
}

function storeNotes() {
  attempt(() => localStorage.setItem(storageKey("notes"), JSON.stringify([...notes].filter(([, note]) => note))));
}

/**
 * @param {string[]} ids
 * @param {Pick[]} undoable
 */
function save(ids, undoable) {
  replaced = undoable;
  assign(ids);
  attempt(() => localStorage.setItem(storageKey("picks"), JSON.stringify([...picks])));
  notify();
}

/**
 * Adds as many as the album allows, and returns whether that was all.
 * @param {string[]} ids
 */
export function addPicks(ids) {
  const fresh = ids.filter((id) => !picks.has(id));
  const limit = gallery.selection === "single" ? Infinity : gallery.selectionLimit ?? Infinity;
  const room = Math.max(0, limit - picks.size);
  save([...fresh.slice(0, room), ...picks], []);
  return fresh.length <= room;
}

/** @param {string[]} ids */
export function dropPicks(ids) {
  const dropped = new Set(ids);
  save([...picks].filter((id) => !dropped.has(id)), []);
}

/**
 * @param {string} id
 * @param {string} note
 */
export function setNote(id, note) {
  notes.set(id, note);
  storeNotes();
}

/**
 * Puts other picks and notes in the place of all the present ones, which `undo` brings back.
 * @param {Pick[]} others
 */
export function replacePicks(others, isUndoable = true) {
  const present = [...picks].map((id) => /** @type {Pick} */ ([id, notes.get(id) ?? ""]));
  const given = new Map(others);
  const losesNothing = present.every(([id, note]) => given.has(id) && (!note || given.get(id) === note));
  notes.clear();
  for (const [id, note] of others) notes.set(id, note);
  storeNotes();
  save([...given.keys()], losesNothing || !isUndoable ? [] : present);
}

export function canUndo() {
  return replaced.length > 0;
}

export function undo() {
  replacePicks(replaced, false);
}

/** @param {() => void} listener Also hears of changes in another tab. */
export function onPicksChanged(listener) {
  notify = listener;
  addEventListener("storage", ({ key }) => {
    if (key !== storageKey("picks") && key !== storageKey("notes")) return;
    restorePicks();
    notify();
  });
}
