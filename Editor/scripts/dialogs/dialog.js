import { button, make, newID } from "../dom.js";
import { say } from "../words.js";

/**
 * Shows a modal dialog, which goes when it is closed.
 * @param {string} title
 * @param {import("../dom.js").Child[]} children
 * @param {string} kind A class.
 */
export function openDialog(title, children, kind = "") {
  const id = newID();
  const dialog = make("dialog", { class: kind, "aria-labelledby": id }, make("h2", { id }, title), ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Makes Escape save, as the button does. After a failure it gives up.
 * @param {HTMLDialogElement} dialog
 * @param {HTMLElement} finish
 * @param {Element} problem It has a text after a failure.
 */
export function finishOnEscape(dialog, finish, problem) {
  dialog.addEventListener("cancel", (event) => {
    if (problem.textContent) return;
    event.preventDefault();
    finish.click();
  });
}

/** @param {import("../dom.js").Child[]} buttons */
export function buttonRow(...buttons) {
  return make("div", { class: "buttons" }, ...buttons);
}

/**
 * The focus starts on Cancel, so that a stray Enter does no harm.
 * @param {string} question
 * @param {string} text
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, text, yes) {
  const id = newID();
  const cancel = button(say("cancel"), () => dialog.close());
  const agree = button(yes, () => dialog.close("yes"), { class: "primary" });
  const dialog = openDialog(question, [make("p", { id }, text), buttonRow(cancel, agree)]);
  dialog.setAttribute("aria-describedby", id);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
