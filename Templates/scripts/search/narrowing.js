// What the words and the filters of a query come to together.

import { entriesWith } from "./lookup.js";
import { eachNumber, intersection, union } from "./numbers.js";
import { filterOf } from "./parts.js";
import { keysChosen } from "./query.js";

/**
 * @typedef {import("./parts.js").Index} Index
 * @typedef {import("./query.js").Query} Query
 */

/**
 * @param {Index} index
 * @param {string} name
 * @param {string[]} keys
 */
async function entriesPassing(index, name, keys) {
  const { needsAll, choices } = await filterOf(index, name);
  const lists = keys.map((key) => choices.find(([other]) => other === key)?.[2] ?? "");
  if (!needsAll) return union(lists, index.count);
  return intersection(lists.map((list) => union([list], index.count)), index.count);
}

/**
 * @param {Index} index
 * @param {Query} query
 */
export async function entriesFor(index, query) {
  const names = [...new Set(query.choices.map(([name]) => name))];
  const passing = names.map((name) => entriesPassing(index, name, keysChosen(query, name)));
  return intersection(await Promise.all([entriesWith(index, query.words), ...passing]), index.count);
}

/**
 * Each choice of a filter, with the number of results that have it. Where any choice will do, the filter's own
 * choices do not narrow the counts.
 * @param {Index} index
 * @param {Query} query
 * @param {string} name
 */
export async function countedChoices(index, query, name) {
  const { needsAll, choices } = await filterOf(index, name);
  const narrowing = query.choices.filter(([other]) => needsAll || other !== name);
  const marks = await entriesFor(index, { ...query, choices: narrowing });
  return choices.map(([key, title, numbers, isUntranslated]) => {
    let count = 0;
    eachNumber(numbers, (number) => count += marks[number]);
    return { key, title, count, ...isUntranslated && { isUntranslated } };
  });
}

/**
 * What each choice of the query is called. One that the site does not have goes by its key.
 * @param {Index} index
 * @param {Query} query
 */
export function titlesOfChoices(index, query) {
  return Promise.all(query.choices.map(async ([name, key]) => {
    const { choices } = await filterOf(index, name);
    return choices.find(([other]) => other === key)?.[1] ?? key;
  }));
}
