// The choices of one filter, each with its count.

import { create, find, findAll, setText } from "../page/dom.js";
import { markUntranslated } from "../page/untranslated.js";
import { say } from "../page/words.js";

/** @typedef {{key: string, title: string, count: number, isUntranslated?: 1}} Counted */

const batchSize = 48;

/** @param {Counted} choice */
function rowFor({ key, title, isUntranslated }) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox", value: key });
  const name = create("bdi", {}, title);
  const count = create("small");
  return markUntranslated(create("label", {}, box, name, " ", count), isUntranslated && [title]);
}

export class Panel {
  /** @type {Map<string, number>} */
  #counts = new Map();
  /** @type {string[]} */
  #chosen = [];
  /** @type {Counted[] | undefined} Those not shown yet. The order holds while the panel is open. */
  #waiting;
  #box = create("div", { className: "filter-panel" }, create("p", {}, say("loading")));
  #list = create("div", { className: "filter-choices" });
  #moreButton = create("button", { className: "button", type: "button" }, say("show_more"));

  /** @param {HTMLElement} details */
  constructor(details) {
    this.name = details.dataset.filter ?? "";
    find(".filter-panel", details)?.remove();
    details.append(this.#box);
    this.#moreButton.onclick = () => this.#showBatch()?.querySelector("input")?.focus();
  }

  /**
   * @param {Counted[]} choices
   * @param {string[]} chosen Their keys.
   */
  show(choices, chosen) {
    this.#counts = new Map(choices.map(({ key, count }) => [key, count]));
    this.#chosen = chosen;
    if (this.#waiting) return this.#update();
    const rank = (/** @type {Counted} */ { key, count }) => chosen.includes(key) ? Number.MAX_SAFE_INTEGER : count;
    this.#waiting = choices.filter(rank);
    // Years keep their order.
    if (this.name !== "year") this.#waiting.sort((one, other) => rank(other) - rank(one));
    this.#box.replaceChildren(this.#waiting.length ? this.#list : create("p", {}, say("result_count", { count: 0 })));
    this.#showBatch();
  }

  #showBatch() {
    const rows = (this.#waiting?.splice(0, batchSize) ?? []).map(rowFor);
    this.#list.append(...rows);
    if (this.#waiting?.length) this.#list.after(this.#moreButton);
    else this.#moreButton.remove();
    this.#update();
    return rows.at(0);
  }

  #update() {
    for (const row of findAll("label", this.#list)) {
      const box = /** @type {HTMLInputElement} */ (row.firstElementChild);
      const count = this.#counts.get(box.value) ?? 0;
      box.checked = this.#chosen.includes(box.value);
      row.classList.toggle("is-empty", !count);
      setText(find("small", row), String(count));
    }
  }
}
