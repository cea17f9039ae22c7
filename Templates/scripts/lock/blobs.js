// Shows locked pictures and videos where there is no service worker: each is decrypted whole, once it comes near.

import { fileAt } from "./vault.js";

const attributes = ["src", "srcset", "poster"];

/**
 * Takes the addresses that nothing would answer off the pictures, and keeps them for later.
 * @param {Element} within
 * @returns {HTMLElement[]} The pictures and videos that wait for theirs.
 */
export function shelve(within) {
  const all = /** @type {HTMLElement[]} */ ([within, ...within.querySelectorAll("img, source, video, audio")]);
  for (const element of all) {
    for (const name of attributes) {
      const value = element.getAttribute(name) ?? "";
      if (!fileAt(value.split(" ")[0])) continue;
      element.dataset[name] = value;
      element.removeAttribute(name);
    }
  }
  return all.filter((element) => element.matches(":is(img, video, audio)[data-src]:not([src])"));
}

/**
 * The smallest file that is sharp in its place.
 * @param {HTMLElement} picture
 */
function bestSource(picture) {
  const sources = [...picture.closest("picture")?.querySelectorAll("source") ?? []];
  const set = (sources.find(({ media }) => matchMedia(media).matches) ?? picture).dataset.srcset;
  const candidates = set?.split(", ").map((candidate) => candidate.split(" ")) ?? [];
  const needed = picture.clientWidth * Math.min(devicePixelRatio, 2);
  return (candidates.find(([, width]) => parseInt(width) >= needed) ?? candidates.at(-1))?.[0] ?? picture.dataset.src;
}

/**
 * @param {import("./vault.js").Vault} vault
 * @returns {(url: string) => Promise<string>} It gives an address that the browser can load.
 */
export function blobSource(vault) {
  /** @type {Map<string, string>} */
  const known = new Map();
  return async (url) => {
    const file = fileAt(url);
    if (!file) return url;
    const address = known.get(file.id) ?? URL.createObjectURL(await vault.blob(file));
    known.set(file.id, address);
    return address;
  };
}

/**
 * Looks after every picture that comes into the page from now on.
 * @param {(url: string) => Promise<string>} source
 */
export function showAsBlobs(source) {
  const nearby = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !(target instanceof HTMLElement)) continue;
      nearby.unobserve(target);
      for (const [name, url] of [["poster", target.dataset.poster], ["src", bestSource(target)]]) {
        if (!name || !url) continue;
        source(url).then((address) => {
          target.classList.remove("is-missing");
          target.setAttribute(name, address);
        }, () => target.classList.add("is-missing"));
      }
    }
  }, { rootMargin: "100%" });
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node instanceof Element);
    for (const waiting of added.flatMap(shelve)) nearby.observe(waiting);
  }).observe(document, { childList: true, subtree: true });
}
