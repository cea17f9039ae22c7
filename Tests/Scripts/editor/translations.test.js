import assert from "node:assert/strict";
import { translate } from "../../../Editor/scripts/changes.js";
import { mayOpen, touchesAccess } from "../../../Editor/scripts/logic/access.js";
import { originalOf, textOfEach, textsAt, withOriginal } from "../../../Editor/scripts/logic/translations.js";

const title = (original) => ({ key: "title", original, translations: {} });
const tag = (name) => ({ key: "tags", name, original: name, translations: {} });
const item = (id, album, ...texts) => ({ id, source: { album, file: id }, texts });
const view = {
  texts: [title("Küsten")],
  contents: {
    texts: [title("Home")],
    items: [item("a", "", title("Eins"), tag("Meer"), tag("Sand")), item("b", "Eis", title("Zwei"), tag("meer"))],
  },
};
const originals = (place) => textsAt(view, place).map(({ original }) => original);

Deno.test("a place is the site, a page or its items", () => {
  assert.deepEqual(originals({ key: "title" }), ["Küsten"]);
  assert.deepEqual(originals({ page: "", key: "title" }), ["Home"]);
  assert.deepEqual(originals({ page: "", items: ["b"], key: "title" }), ["Zwei"]);
  assert.deepEqual(originals({ page: "", items: ["gone"], key: "title" }), []);
});

Deno.test("several items are translated together only in what they share", () => {
  const place = { page: "", items: ["a", "b"], key: "tags", name: "Meer" };
  assert.deepEqual(originals({ ...place, key: "title" }), []);
  assert.deepEqual(originals(place), ["Meer"]);
  assert.deepEqual(textOfEach(view, place), [tag("Meer"), tag("meer")]);
  assert.deepEqual(translate(view, place, "en", "Sea").map(({ page }) => page), ["", "Eis"]);
});

Deno.test("the title of a link keeps its translations", () => {
  const german = { code: "de" };
  assert.equal(originalOf({ DE: "Laden", en: "Shop" }, german), "Laden");
  assert.deepEqual(withOriginal({ DE: "Laden", en: "Shop" }, "Kauf", german), { DE: "Kauf", en: "Shop" });
  assert.deepEqual(withOriginal({ de: "Laden", en: "Shop" }, "", german), { en: "Shop" });
  assert.equal(withOriginal("Laden", "", undefined), undefined);
});

Deno.test("dropping a language, or undoing a tag's translation, may show visitors more", () => {
  assert.equal(mayOpen("languages", ["en"], ["en", "fr"]), false);
  assert.equal(mayOpen("languages", ["en", "fr"], ["en"]), true);
  assert.equal(touchesAccess({ kind: "translation", key: "tags", text: "private" }, []), true);
  assert.equal(touchesAccess({ kind: "translation", key: "title", text: "Coast" }, []), false);
});
