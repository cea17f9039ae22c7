import { make } from "../dom.js";
import { say } from "../words.js";

/** @import { VisionServer } from "../types.d.ts" */

// What is typed stays for as long as the tab does.
const address = make("input", { type: "text", required: true, spellcheck: "false" });
const model = make("input", { type: "text", required: true, spellcheck: "false" });

/**
 * Asks for the server that is to draft sentences.
 * @param {(server: VisionServer) => void} onNamed
 */
export function serverForm(onNamed) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    onNamed({ address: address.value, model: model.value });
  }
  return make(
    "form",
    { class: "offer", onsubmit },
    make("h3", {}, say("sentences_heading")),
    make("p", {}, say("sentences_offer")),
    make("label", {}, say("server_address"), address),
    make("label", {}, say("server_model"), model),
    make("button", {}, say("draft_sentences")),
  );
}
