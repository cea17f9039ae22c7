import assert from "node:assert/strict";
import { CHOICES, countDescriptions } from "../../../Editor/scripts/logic/descriptions.js";

const pages = [
  { id: "", address: "/", descriptionCounts: { missing: 2, written: 1 } },
  { id: "coast", address: "/coast/", descriptionCounts: { missing: 1, suggested: 4 } },
  { id: "soon", descriptionCounts: {} },
];
const descriptions = { "a.jpg": "missing", "b.jpg": "written" };

Deno.test("the open page counts once, published or not", () => {
  const count = (id) => countDescriptions({ pages, descriptions, contents: { id } });
  assert.deepEqual(count(""), { missing: 3, suggested: 4, written: 1 });
  assert.deepEqual(count("soon"), { missing: 4, suggested: 4, written: 2 });
});

Deno.test("an accepted sentence is done with, and can still be found", () => {
  const none = { sureWords: "", likelyWords: "", sentence: "", isAccepted: false };
  const draft = { ...none, sentence: "A dog." };
  const wordings = [undefined, none, { ...none, likelyWords: "dog" }, draft, { ...draft, isAccepted: true }];
  assert.deepEqual(wordings.map(CHOICES.open.takes), [true, true, true, true, false]);
  assert.deepEqual(wordings.map(CHOICES.suggestions.takes), [false, false, true, true, true]);
});
