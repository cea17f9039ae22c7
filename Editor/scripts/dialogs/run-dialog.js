import { button, fill, make } from "../dom.js";
import { say } from "../words.js";
import { buttonRow, openDialog } from "./dialog.js";

/** @import { Child } from "../dom.js" */

/**
 * A dialog for long work on the server, which shows one phase after another.
 * @param {string} title
 */
export function runDialog(title) {
  const summary = make("p", { role: "status" });
  const body = make("div", { class: "publishing" });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  return {
    open: () => dialog = openDialog(title, [summary, body], "publish"),
    isOpen: () => dialog?.open === true,
    /**
     * @param {string} text
     * @param {Child[]} children
     * @param {Child[]} buttons
     */
    show(text, children, ...buttons) {
      const close = button(say("close"), () => dialog?.close());
      fill(summary, text);
      fill(body, ...children, buttonRow(close, ...buttons));
      close.focus();
    },
  };
}
