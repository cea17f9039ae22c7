import assert from "node:assert/strict";
import { requests } from "../page.js";
import { entriesWith } from "../../../Templates/scripts/search/lookup.js";
import { fold } from "../../../Templates/scripts/search/terms.js";
import { forms, inParts, marked, texts } from "./indexes.js";
import table from "./table.json" with { type: "json" };

function* piecesOf(word) {
  const signs = [...word];
  for (let start = 0; start < signs.length; start++) {
    for (let end = start + 1; end <= signs.length; end++) yield signs.slice(start, end).join("");
  }
}

for (const [form, makeIndex] of Object.entries(forms)) {
  const found = async (query, index = makeIndex()) => marked(await entriesWith(index, query));

  Deno.test(`${form}: every piece of every word finds exactly the texts that have it`, async () => {
    const index = makeIndex();
    const folded = texts.map(fold);
    for (const piece of new Set(folded.join(" ").split(" ").flatMap((word) => [...piecesOf(word)]))) {
      const expected = [...folded.keys()].filter((number) => folded[number].includes(piece));
      assert.deepEqual(await found(piece, index), expected, piece);
    }
  });

  Deno.test(`${form}: a result has every word, in any order and any case`, async () => {
    assert.deepEqual(await found("SEA har"), [0, 11]);
    assert.deepEqual(await found("strasse cáfe"), [8]);
    assert.deepEqual(await found("sea photo"), []);
  });

  Deno.test(`${form}: a word is not put together from two others`, async () => {
    assert.deepEqual(await found("photographer"), [2]);
    assert.deepEqual(await found("harboursea"), []);
  });

  Deno.test(`${form}: what sorts before, among or after all words finds nothing`, async () => {
    for (const query of ["!", "harbourz", "donaudampfschifffahrtskapitanin", "\ufffd"]) {
      assert.deepEqual(await found(query), [], query);
    }
  });

  Deno.test(`${form}: no words find everything, and accents alone nothing`, async () => {
    assert.deepEqual(await found(" "), [...texts.keys()]);
    assert.deepEqual(await found("\u0301"), []);
  });
}

Deno.test("a line that answers for all that begins with its key takes one part", async () => {
  const keys = table.flat().filter((line) => line.includes(" !")).map((line) => line.split(" ")[0]);
  assert.notDeepEqual(keys, []);
  for (const key of keys) {
    await entriesWith(inParts(), key);
    assert.equal(requests.length, 1, key);
  }
});
