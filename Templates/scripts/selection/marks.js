// The check mark in each cell, and the picked state in its tile's name.

import { create, find, findAll, setText } from "../page/dom.js";
import { gallery, itemCells } from "../page/gallery.js";
import { say } from "../page/words.js";
import { picks } from "./picks.js";

/**
 * The mark is no Tab stop: Space on the tile does its work.
 * @param {HTMLElement} cell
 * @param {string} label
 */
function addMark(cell, label) {
  const mark = create("button", { className: "check", type: "button", tabIndex: -1 });
  mark.setAttribute("role", "checkbox");
  mark.setAttribute("aria-label", label);
  find("span.check", cell)?.remove();
  cell.append(mark);
  if (!find(".tile-state", cell)) find(".tile", cell)?.append(create("span", { className: "tile-state unseen" }));
  return mark;
}

export function markCells() {
  const labels = new Map(gallery.items.map(({ id, label }) => [id, label]));
  const state = say("label_separator") + say("selected");
  for (const cell of findAll(itemCells)) {
    const id = cell.dataset.item ?? "";
    const isPicked = picks.has(id);
    const mark = find("button.check", cell) ?? addMark(cell, labels.get(id) ?? id);
    if (mark.getAttribute("aria-checked") === String(isPicked)) continue;
    mark.setAttribute("aria-checked", String(isPicked));
    cell.classList.toggle("is-selected", isPicked);
    setText(find(".tile-state", cell), isPicked ? state : "");
  }
}
