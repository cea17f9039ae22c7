import assert from "node:assert/strict";
import { hosted, requests } from "../page.js";
import { resultsOf } from "../../../Templates/scripts/search/found.js";
import { forgetIndex, openIndex, Outdated, recordOf } from "../../../Templates/scripts/search/parts.js";
import { forms, inParts, texts } from "./indexes.js";

const everything = new Uint8Array(texts.length).fill(1);

for (const [form, makeIndex] of Object.entries(forms)) {
  Deno.test(`${form}: each number has its record`, async () => {
    const index = makeIndex();
    for (const number of texts.keys()) assert.equal((await recordOf(index, number)).id, `/${number}`);
  });

  Deno.test(`${form}: pages and items are apart, and the viewer leaves links out`, () => {
    const { pages, items, viewable } = resultsOf(makeIndex(), everything.slice().fill(0, 5));
    assert.deepEqual([pages.numbers, items.numbers, viewable], [[0, 1], [2, 3, 4], [2, 4]]);
  });
}

Deno.test("only the parts of the wanted results are fetched, and each once", async () => {
  const index = inParts();
  const { items } = resultsOf(index, everything);
  await Promise.all([items.loadUpTo(3), items.loadUpTo(2)]);
  await items.loadUpTo(4);
  assert.deepEqual(items.records.map(({ id }) => id), ["/2", "/3", "/4", "/5"]);
  assert.deepEqual(requests.map((address) => /records\d+/.exec(address)[0]), ["records1", "records2"]);
  assert.equal(items.countWithin(3, 24), 6);
});

Deno.test("a part that failed is asked for again", async () => {
  const [index, path] = [inParts(), "search/parts/records0.js"];
  const script = hosted.get(path);
  hosted.delete(path);
  await assert.rejects(recordOf(index, 0), /cannot load/);
  hosted.set(path, script);
  assert.equal((await recordOf(index, 0)).id, "/0");
});

Deno.test("a part of another build is not believed, but one that was fetched in time is kept", async () => {
  const earlier = inParts();
  await recordOf(earlier, 0);
  const later = inParts();
  await recordOf(later, 0);
  await assert.rejects(recordOf(earlier, 2), Outdated);
  assert.equal((await recordOf(earlier, 1)).id, "/1");
});

Deno.test("the index is fetched once, and past every cache when it has been forgotten", async () => {
  const { stamp } = inParts();
  assert.equal((await openIndex()).stamp, stamp);
  await openIndex();
  assert.equal(requests.length, 1);

  // The address comes from the clock.
  const now = Date.now;
  Date.now = () => now() + 1000;
  forgetIndex();
  Date.now = now;
  await openIndex();
  assert.equal(new Set(requests).size, 2);
});
