import assert from "node:assert/strict";
import "../page.js";
import { countedChoices, entriesFor, titlesOfChoices } from "../../../Templates/scripts/search/narrowing.js";
import { toggled, written } from "../../../Templates/scripts/search/query.js";
import { forms, marked } from "./indexes.js";

const query = (choices, words = "") => ({ words, choices: [...new URLSearchParams(choices)] });

for (const [form, makeIndex] of Object.entries(forms)) {
  const found = async (...parts) => marked(await entriesFor(makeIndex(), query(...parts)));

  Deno.test(`${form}: two people mean both, and two years either`, async () => {
    assert.deepEqual(await found("people=emma&people=tom"), [3]);
    assert.deepEqual(await found("year=2019&year=2020"), [2, 3, 4]);
  });

  Deno.test(`${form}: filters narrow each other and the words`, async () => {
    assert.deepEqual(await found("people=tom&year=2019"), [3]);
    assert.deepEqual(await found("people=emma", "photo"), [2, 3]);
  });

  Deno.test(`${form}: a choice that the site lacks finds nothing, and goes by its key`, async () => {
    assert.deepEqual(await found("people=walrus"), []);
    assert.deepEqual(await found("maker=emma"), []);
    assert.deepEqual(await titlesOfChoices(makeIndex(), query("people=emma&people=walrus")), ["Emma", "walrus"]);
  });

  Deno.test(`${form}: a filter's own choices narrow its counts only if it needs them all`, async () => {
    const counts = async (choices, name) =>
      (await countedChoices(makeIndex(), query(choices), name)).map(({ title, count }) => `${title} ${count}`);
    assert.deepEqual(await counts("people=emma", "people"), ["Emma 3", "Tom 1"]);
    assert.deepEqual(await counts("year=2020", "year"), ["2020 1", "2019 2"]);
    assert.deepEqual(await counts("people=tom", "year"), ["2020 0", "2019 1"]);
  });
}

Deno.test("a choice is toggled, and the address has the words first", () => {
  const chosen = toggled(query("year=2019", "a&b c"), ["people", "emma"]);
  assert.equal(written(chosen), "q=a%26b+c&year=2019&people=emma");
  assert.equal(written(toggled(chosen, ["year", "2019"])), "q=a%26b+c&people=emma");
  assert.equal(written(query("")), "");
});
