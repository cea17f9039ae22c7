import assert from "node:assert/strict";
import { setGlobal } from "../page.js";
import { readFile } from "../../../Templates/scripts/download/transfer.js";

const whole = "0123456789";

/** Sends the pieces one by one, and breaks off at an error among them. */
function answer(pieces, options) {
  function* bytes() {
    for (const piece of pieces) {
      if (piece instanceof Error) throw piece;
      yield new TextEncoder().encode(piece);
    }
  }
  return () => new Response(ReadableStream.from(bytes()), options);
}

/** Reads a file from a host that gives these answers in turn. The visitor cancels when there are no more. */
async function transfer(...answers) {
  setGlobal("fetch", () => Promise.resolve().then(answers.shift()));
  const outcome = { text: "", counted: 0, failures: 0 };
  const cancelling = new AbortController();
  const watcher = {
    signal: cancelling.signal,
    onBytes: (count) => outcome.counted += count,
    onFailure() {
      outcome.failures++;
      if (!answers.length) cancelling.abort();
    },
  };
  for await (const chunk of readFile({ path: "a.jpg", size: whole.length }, watcher)) {
    outcome.text += new TextDecoder().decode(chunk);
  }
  return outcome;
}

const faults = {
  "no network": () => Promise.reject(new TypeError("failed to fetch")),
  "a missing file": answer(["Not found!"], { status: 404 }),
  "another page": answer(["Sign in..."], { headers: { "Content-Type": "text/html; charset=utf-8" } }),
  "another length": answer(["other"], { headers: { "Content-Length": "5" } }),
  "too many bytes": answer(["far too many bytes"]),
  "an early end": answer(["0123"]),
  "a broken connection": answer(["01", "234", new Error("reset")]),
};

for (const [name, fault] of Object.entries(faults)) {
  Deno.test(`after ${name}, another try gives each byte once`, async () => {
    assert.deepEqual(await transfer(fault, answer(["012", "3456", "789"])), { text: whole, counted: 10, failures: 1 });
  });
}

Deno.test("a compressed answer may state another length", async () => {
  const headers = { "Content-Encoding": "gzip", "Content-Length": "4" };
  assert.deepEqual(await transfer(answer([whole], { headers })), { text: whole, counted: 10, failures: 0 });
});

Deno.test("a cancelled file is a failure, and never a short file", async () => {
  await assert.rejects(transfer(answer(["0123"])), { name: "AbortError" });
});
