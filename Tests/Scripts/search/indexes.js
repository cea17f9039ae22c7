// One small archive, with its index in each of the two forms that the build writes.

import { hosted, requests } from "../page.js";
import { forgetIndex } from "../../../Templates/scripts/search/parts.js";
import table from "./table.json" with { type: "json" };
import texts from "./texts.json" with { type: "json" };

export { texts };

const pageCount = 2;
const records = texts.map((_, number) => ({ id: `/${number}` }));
// In the letters of numbers.json: Emma has 2, 3 and 4; Tom 3 and 5; 2019 has 2 and 3; 2020 has 4; the link is 3.
const filters = [
  { needsAll: true, choices: [["emma", "Emma", "dbb"], ["tom", "Tom", "ec"]] },
  { choices: [["2020", "2020", "f"], ["2019", "2019", "db"]] },
];
const shared = { count: texts.length, pageCount, links: "e", filterNames: ["people", "year"] };

export function inOneFile() {
  const entries = records.map((record, number) => ({ ...record, words: texts[number] }));
  return { ...shared, pages: entries.slice(0, pageCount), items: entries.slice(pageCount), filters };
}

let builds = 0;

/** Puts a new build on the host, and gives its index. The page has asked for nothing of it yet. */
export function inParts() {
  const stamp = `build${++builds}`;
  const runStamps = [0, 1, 2].map((run) => `${stamp}run${run}`);
  const index = { ...shared, stamp, runStamps, runLength: 4, recordsInPart: 2, firstKeys: table.map(([key]) => key) };
  const host = (path, name, value) => hosted.set(`search/${path}.js`, `gridsite.${name} = ${JSON.stringify(value)};`);
  const part = (name, stamp, content) => host(`parts/${name}`, name, { stamp, content });

  host("index", "index", index);
  table.forEach(([, ...lines], number) => part(`words${number}`, stamp, lines));
  filters.forEach((filter, number) => part(`filter${number}`, stamp, filter));
  for (let first = 0; first < records.length; first += 2) {
    part(`records${first / 2}`, runStamps[Math.floor(first / 4)], records.slice(first, first + 2));
  }
  forgetIndex();
  requests.length = 0;
  return index;
}

export const forms = { "one file": inOneFile, "parts": inParts };

/** @param {Uint8Array} marks */
export function marked(marks) {
  return [...marks.keys()].filter((number) => marks[number]);
}
