import { CHOICES } from "../logic/descriptions.js";
import { fetchPage, fetchSuggestions } from "../server.js";
import { itemsOf, state } from "../state.js";

/** @import { Turn } from "../types.d.ts" */

/**
 * The chosen pictures of the open page, and then those of the others.
 * @param {string} choice A key of `CHOICES`.
 * @returns {AsyncGenerator<Turn, undefined>}
 */
export async function* turns(choice) {
  const { kinds, takes } = CHOICES[choice];
  const others = state.view?.pages.filter((page) => kinds.some((kind) => page.descriptionCounts[kind])) ?? [];
  const seen = new Set();
  for (const page of new Set([state.page, ...others.map(({ id }) => id)])) {
    const [{ view }, suggestions] = await Promise.all([fetchPage(page), fetchSuggestions(page)]);
    if (!view) continue;
    const items = view.grids.flatMap(({ tiles }) => tiles)
      .filter((id) => kinds.includes(view.descriptions[id]) && takes(suggestions[id]))
      .flatMap((id) => itemsOf(view).get(id) ?? [])
      .filter((item) => !seen.has(JSON.stringify(item.source)));
    const title = view.pages.find(({ id }) => id === page)?.title ?? "";
    for (const [index, item] of items.entries()) {
      seen.add(JSON.stringify(item.source));
      // A model may be at work meanwhile.
      const wording = (index === 0 ? suggestions : await fetchSuggestions(page))[item.id];
      const place = { title, number: index + 1, total: items.length };
      yield { page, item, wording, next: items.at(index + 1), place };
    }
  }
}
