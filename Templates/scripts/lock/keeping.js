// Where a key is kept: for the tab, or with "Remember" on the device. Open tabs hand it to a new one.

import { originalPath } from "../page/language.js";

// This script is in assets/, one level below the site's root.
const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
/** One key opens the lock in all languages. */
const path = originalPath(new URL(".", location.href).pathname, root.pathname);
const name = `gridsite:key:${path}`;
const channel = new BroadcastChannel(name);

/** A browser may refuse either. */
function stores() {
  return ["sessionStorage", "localStorage"].flatMap((kind) => {
    try {
      return /** @type {Storage[]} */ ([Reflect.get(globalThis, kind)]).filter(Boolean);
    } catch {
      return [];
    }
  });
}

export function keptKeys() {
  return [...new Set(stores().flatMap((store) => store.getItem(name) ?? []))];
}

/**
 * @param {string} key
 * @param {boolean} isLasting
 */
export function keep(key, isLasting) {
  try {
    (isLasting ? localStorage : sessionStorage).setItem(name, key);
  } catch { /* Then each page asks again. */ }
}

/** @param {string} key One that no longer opens the lock. */
export function discard(key) {
  for (const store of stores()) if (store.getItem(name) === key) store.removeItem(name);
}

/** All that is stored of what is behind the lock: the key, picks, notes and places. */
function storedEntries() {
  return stores().flatMap((store) =>
    Object.keys(store).flatMap((entry) => {
      const [, kind, subject] = /^gridsite:(\w+):([^#]*)/.exec(entry) ?? [];
      return subject === path ? [{ store, entry, kind }] : [];
    })
  );
}

/** selection/picks.js stores each as a JSON list. */
export function hasPicksOrNotes() {
  const lists = storedEntries().filter(({ kind }) => kind === "picks" || kind === "notes");
  return lists.some(({ store, entry }) => store.getItem(entry) !== "[]");
}

function forgetHere() {
  for (const { store, entry } of storedEntries()) store.removeItem(entry);
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** In every tab. */
export function forget() {
  channel.postMessage({ isLocked: true });
  forgetHere();
}

/** @param {(key: string) => void} use */
export function askOtherTabs(use) {
  channel.onmessage = ({ data }) => data.key && use(data.key);
  channel.postMessage({ isAsking: true });
}

/** @param {string} key */
export function answerOtherTabs(key) {
  channel.onmessage = ({ data }) => {
    if (data.isLocked) forgetHere();
    else if (data.isAsking) channel.postMessage({ key });
  };
}
