// Puts a fetched page's grids into this page.

import { find, findAll, rebase } from "./dom.js";
import { itemCells } from "./gallery.js";
import { load } from "./site.js";

/**
 * Fetches the stylesheets first, so that no cell is ever shown out of place. A failure leaves the page as it was.
 * @param {Document} page
 * @param {string} url
 */
export async function mergePage(page, url) {
  rebase(page, url);
  const sheets = (/** @type {Document} */ owner) =>
    findAll("link[rel=stylesheet]", owner).map((link) => /** @type {HTMLLinkElement} */ (link).href);
  const present = new Set(sheets(document));
  await Promise.all(sheets(page).filter((sheet) => !present.has(sheet)).map(load));

  // The site may have been published anew since this page was loaded.
  const ids = new Set(findAll(itemCells).map((cell) => cell.dataset.item));
  for (const cell of findAll(itemCells, page)) if (ids.has(cell.dataset.item)) cell.remove();

  document.head.append(...findAll("style.page-style", page));
  const remainder = find(".page-remainder");
  for (const grid of findAll("[data-grid]", page)) {
    const section = grid.parentElement;
    const begun = findAll("[data-grid]").find(({ dataset }) => dataset.grid === grid.dataset.grid);
    if (section && begun) continueSection(begun, section);
    else if (section) remainder?.before(section);
  }
  remainder?.replaceWith(...findAll(".page-remainder", page));
  updateLinks(page);
}

/**
 * @param {HTMLElement} grid
 * @param {HTMLElement} rest The section that continues it.
 */
function continueSection(grid, rest) {
  const section = grid.parentElement ?? grid;
  section.classList.add(...rest.classList);
  grid.dataset.continued = "";
  find(".cells", grid)?.append(...findAll("[data-item]", rest));
  if (!find(".section-footer", section)) section.append(...findAll(".section-footer", rest));
}

/**
 * The link onward now leads past what has been loaded. The links keep their room, so that the footer stays put.
 * @param {Document} page
 */
function updateLinks(page) {
  const next = find(".pagination [rel=next]", page)?.getAttribute("href");
  if (next) find(".pagination [rel=next]")?.setAttribute("href", next);
  find(".pagination")?.classList.add(next ? "is-continued" : "is-complete");
}
