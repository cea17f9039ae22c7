// The panel in which a download says its size, its progress, or what went wrong.

import { create, find } from "../page/dom.js";
import { say } from "../page/words.js";

const text = create("p");
const progress = create("progress", { hidden: true });
const buttons = create("span");
const panel = create("div", { className: "download" }, text, progress, buttons);
text.setAttribute("role", "status");
progress.setAttribute("aria-label", say("download"));

/** @type {Element | null} */
let opener = null;

export function closePanel() {
  if (panel.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  panel.remove();
}

/**
 * @param {string} message
 * @param {[string, () => unknown][]} choices The first is the usual one, unless it is the only one.
 */
export function showPanel(message, choices) {
  const takesFocus = !panel.isConnected || panel.contains(document.activeElement);
  if (!panel.isConnected) {
    opener = document.activeElement;
    find(".dock")?.prepend(panel);
  }
  text.textContent = message;
  progress.hidden = true;
  buttons.replaceChildren(...choices.map(([label, onclick], index) => {
    const className = index === 0 && choices.length > 1 ? "button is-main" : "button";
    return create("button", { className, type: "button", onclick }, label);
  }));
  if (takesFocus) find("button", buttons)?.focus();
}

/** @param {string} message */
export function isShowing(message) {
  return panel.isConnected && text.textContent === message;
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  Object.assign(progress, { hidden: false, value: share });
}
