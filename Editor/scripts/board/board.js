import { arrange, make } from "../dom.js";
import { focusOf } from "../logic/crop.js";
import { itemsOf, linkTo } from "../state.js";
import { breakpointName, say } from "../words.js";
import { drawGrid, marginOf, newGrid } from "./grid.js";

/** @import { Grid, View } from "../types.d.ts" */

/** An album's grids at one breakpoint. Its elements are kept, so that a change moves tiles and reloads no picture. */
export class Board {
  element = make("div", { class: "board" });
  /** @type {Map<string, HTMLElement>} */
  #kept = new Map();
  /** @type {Map<string, HTMLElement>} */
  #earlier = new Map();

  /**
   * @param {View} view
   * @param {number} index Of the breakpoint.
   */
  draw(view, index) {
    [this.#earlier, this.#kept] = [this.#kept, new Map()];
    const { name, width } = view.breakpoints[index];
    const title = this.#keep("title", () => make("p", { class: "board-title" }));
    title.textContent = say("at_width", { name: breakpointName(name), width });
    this.element.style.setProperty("--width", String(width));

    const albums = view.grids.filter(({ id }) => id === "albums").map((grid, part) => {
      const element = this.#keep(`albums ${part}`, newGrid);
      drawGrid(element, grid.solutions[index], width, this.#albumTiles(view, grid));
      return element;
    });
    const sections = this.#sections(view, index);
    const list = this.#keep("list", () => make("div", { role: "listbox", "aria-multiselectable": "true" }));
    list.setAttribute("aria-label", say("pictures_at", { name: breakpointName(name) }));
    list.setAttribute("aria-describedby", "keys-help");
    arrange(list, sections);
    arrange(this.element, [title, ...albums, ...(sections.length ? [list] : [])]);
  }

  /**
   * @param {View} view
   * @param {number} index
   */
  #sections(view, index) {
    const { width } = view.breakpoints[index];
    const grids = view.grids.filter(({ id }) => id !== "albums");
    return [...new Set(grids.map(({ id }) => id))].map((id) => {
      const parts = grids.filter((grid) => grid.id === id);
      const section = this.#keep(`section ${id}`, () => make("div", { role: "group" }));
      const heading = this.#keep(`heading ${id}`, () => make("div", { class: "heading", "aria-hidden": "true" }));
      heading.textContent = parts[0].title ?? "";
      heading.style.setProperty("--margin", marginOf(parts[0].solutions[index], width));
      section.setAttribute("aria-label", parts[0].title ?? say("pictures"));
      const elements = parts.map((grid, part) => {
        const element = this.#keep(`grid ${part} ${id}`, newGrid);
        drawGrid(element, grid.solutions[index], width, this.#itemTiles(view, grid));
        return element;
      });
      arrange(section, [heading, ...elements]);
      return section;
    });
  }

  /**
   * @param {View} view
   * @param {Grid} grid
   */
  #itemTiles(view, grid) {
    const items = itemsOf(view);
    return grid.tiles.map((id, index) => {
      const item = items.get(id);
      const badges = [view.contents?.cover === id && "cover", item?.picture?.kind === "video" && "video"];
      const face = {
        label: grid.labels[index],
        picture: item?.picture,
        focus: focusOf(item?.values.focus?.value),
        text: item?.text,
        caption: String(item?.values.title?.value ?? item?.values.caption?.value ?? ""),
        badges: [...badges, item?.views && "views"].flatMap((badge) => badge ? say(badge) : []),
      };
      return { element: this.#keep(`item ${id}`, () => newOption(id, { draggable: "true" })), face };
    });
  }

  /**
   * @param {View} view
   * @param {Grid} grid
   */
  #albumTiles(view, grid) {
    return grid.tiles.map((id, index) => {
      const album = view.contents?.albums.find((album) => album.id === id);
      const page = view.pages.find((page) => page.id === album?.page);
      const element = this.#keep(`album ${id}`, () => make("a", { class: "tile album", "data-item": id }));
      element.setAttribute("href", linkTo(album?.page ?? ""));
      const face = {
        label: grid.labels[index],
        picture: album?.picture,
        focus: album?.focus,
        text: page?.access === "locked" ? say("access_locked") : "",
        caption: page?.title,
        badges: [],
      };
      return { element, face };
    });
  }

  /**
   * @param {string} key
   * @param {() => HTMLElement} create
   */
  #keep(key, create) {
    const element = this.#earlier.get(key) ?? create();
    this.#kept.set(key, element);
    return element;
  }
}

/**
 * @param {string} id
 * @param {Record<string, string>} attributes
 */
export function newOption(id, attributes = {}) {
  const roles = { role: "option", "aria-selected": "false", tabindex: -1 };
  return make("div", { class: "tile", "data-item": id, ...roles, ...attributes });
}
