// As much of a page as the theme's modules need in order to load. A test imports this before any of them.

export const home = "https://example.org/photos/";

/** @type {Map<string, string>} The scripts that the host has, by their paths from the site's root. */
export const hosted = new Map();
/** @type {string[]} The scripts that the page has asked for, with their queries. */
export const requests = [];
/** @type {Map<string, string>} What is in `localStorage`. */
export const stored = new Map();

/** @param {{src: string, onload(): void, onerror(): void}} script */
function run(script) {
  const address = script.src.slice(home.length);
  const text = hosted.get(address.split("?")[0]);
  requests.push(address);
  if (text === undefined) return script.onerror();
  new Function(text)();
  script.onload();
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function setGlobal(name, value) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

setGlobal("gridsite", { words: {} });
setGlobal("location", new URL(home));
setGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) });
setGlobal("document", {
  title: "Our day",
  documentElement: { lang: "en" },
  currentScript: { src: `${home}assets/page.js` },
  head: { append: (script) => setTimeout(run, 0, script) },
  createElement: () => ({ append() {}, remove() {} }),
  querySelector: (selector) => selector === "form.search" ? { getAttribute: () => "search/index.js" } : null,
});
