// A message that floats over the page until it is closed, or another takes its place.

import { create, find } from "./dom.js";
import { say } from "./words.js";

/** @type {HTMLElement | undefined} */
let shown;

export function removeMessage() {
  shown?.remove();
}

/**
 * @param {string} key Of one of the few words that the page's own script has.
 * @param {() => unknown} [retry]
 */
export function showMessage(key, retry) {
  const button = (/** @type {string} */ key, /** @type {() => unknown} */ onclick) =>
    create("button", { className: "button", type: "button", onclick }, say(key));
  removeMessage();
  shown = create("div", {}, create("p", {}, say(key)));
  shown.append(...retry ? [button("retry", retry)] : [], button("close", removeMessage));
  shown.setAttribute("role", "alert");
  const dock = find(".dock") ?? (find("main") ?? document.body).appendChild(create("div", { className: "dock" }));
  dock.prepend(shown);
}
