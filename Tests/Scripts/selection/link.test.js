import assert from "node:assert/strict";
import { home } from "../page.js";
import { gallery } from "../../../Templates/scripts/page/gallery.js";
import { linkedPicks, linkTo } from "../../../Templates/scripts/selection/link.js";

gallery.folder = "day/";

function picksAt(address) {
  location.href = address;
  return linkedPicks();
}

Deno.test("a link names the album, its picks and their notes", () => {
  const link = linkTo([{ id: "a.jpg", note: "" }, { id: "b.jpg", note: "a print" }]);
  assert.equal(link, `${home}day/#picks=a.jpg,b.jpg:a%20print`);
});

Deno.test("any name and any note come back from a link, which ends in no punctuation", () => {
  for (const text of ["a,b:c", "50% #1!", "Heller 😀\nbitte.", "(this)", "<b>&'\"*"]) {
    const link = linkTo([{ id: text, note: text }]);
    assert.deepEqual(picksAt(link), [[text, text]]);
    assert.match(link, /\w$/);
  }
});

Deno.test("half an emoji does not break the link", () => {
  assert.deepEqual(picksAt(linkTo([{ id: "a", note: "x\ud83d" }])), [["a", "x\ufffd"]]);
});

Deno.test("a link that was cut or mangled gives what can be read", () => {
  assert.deepEqual(picksAt(`${home}#picks=,a:at:noon,,b:%E2%8`), [["a", "at:noon"], ["b", "%E2%8"]]);
  assert.deepEqual(picksAt(`${home}#picks=a:${"x".repeat(1001)}`), [["a", "x".repeat(1000)]]);
  assert.deepEqual(picksAt(`${home}#picks=`), []);
  assert.equal(picksAt(`${home}#a.jpg`), null);
});
