// Chooses among an item's files, and hands them to elements.

import { lock, siteURL } from "../page/site.js";
import { stage } from "./dialog.js";

/** Beyond two file pixels for each CSS pixel, a larger file shows nothing more. */
const highestDensity = 2;

/**
 * The smallest file that is sharp on this stage.
 * @param {import("../page/gallery.js").Item} item
 * @param {number} zoom
 */
export function sourceFor({ sources = [], size: [width, height] = [1, 1] }, zoom = 1) {
  const fitted = Math.min(stage.clientWidth, stage.clientHeight * width / height);
  const needed = fitted * zoom * Math.min(devicePixelRatio, highestDensity);
  const [pixels, path] = sources.find(([pixels]) => pixels >= needed) ?? sources.at(-1) ?? [0, ""];
  return { pixels, url: siteURL(path) };
}

/**
 * Gives an element its file: at once, unless it must be decrypted first.
 * @template {HTMLElement} Media
 * @param {Media} element
 * @param {string} url
 */
export async function supply(element, url, attribute = "src") {
  element.setAttribute(attribute, lock?.source ? await lock.source(url) : url);
  return element;
}
