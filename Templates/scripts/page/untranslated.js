import { findAll } from "./dom.js";
import { languages } from "./language.js";

/**
 * Says of each element that shows one of these texts that it is in the site's own language.
 * @template {HTMLElement} Within
 * @param {Within} within
 * @param {(string | undefined)[]} texts
 */
export function markUntranslated(within, texts = []) {
  for (const element of languages && texts.length ? findAll("*", within) : []) {
    const shown = element.getAttribute("alt") ?? element.getAttribute("aria-label") ?? element.textContent;
    if (!element.firstElementChild && shown && texts.includes(shown)) {
      Object.assign(element, { lang: languages?.code, dir: languages?.direction });
    }
  }
  return within;
}
