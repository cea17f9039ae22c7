import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deriveKey, opener, parseName, segmentLength } from "../../../Templates/scripts/lock/cipher.js";
import { chunkLength, seal, sealedChunkLength } from "./seal.js";

const salt = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
// What Python's hashlib.pbkdf2_hmac derives from that salt and the password "Café  雪".
const key = "a9a19b2ca6aa87ca92b34ac961ade0ebdaca8d559f00899e6e1a95f3b71908f9";
const address = "/clients/安娜/";
const open = await opener(key, address);
const forged = { name: "OperationError" };

// The pattern's length is odd, so chunks differ.
const plainOf = (length, pattern = "abcdefg") => Buffer.alloc(length, pattern);

function sealed(...content) {
  const { name, segments } = seal(plainOf(...content), key, address);
  return { name: parseName(name), segments };
}

Deno.test("a password is composed, and loses the spaces at its ends alone", async () => {
  assert.equal(await deriveKey("\ufeff\u00a0 Cafe\u0301  雪\u200b\u3000\t\r\n", salt), key);
});

Deno.test("files open that end before, at and after the end of a chunk or a segment", async () => {
  for (const length of [0, chunkLength, segmentLength].flatMap((end) => [end - 1, end, end + 1]).slice(1)) {
    const { name, segments } = sealed(length);
    const opened = await Promise.all(segments.map((segment, number) => open(name, number, segment)));
    assert(Buffer.concat(opened).equals(plainOf(length)), `${length} bytes`);
  }
});

Deno.test("another key or another lock's address opens nothing", async () => {
  const { name, segments: [segment] } = sealed(10);
  for (const other of [await opener(salt, address), await opener(key, "/clients/ben/")]) {
    await assert.rejects(other(name, 0, segment), forged);
  }
});

Deno.test("a flipped bit in any byte is refused", async () => {
  const { name, segments: [segment] } = sealed(10);
  for (const place of segment.keys()) {
    await assert.rejects(open(name, 0, segment.map((byte, at) => at === place ? byte ^ 1 : byte)), forged);
  }
});

Deno.test("another file of the same length is refused", async () => {
  await assert.rejects(open(sealed(10).name, 0, sealed(10, "other").segments[0]), forged);
});

Deno.test("chunks and segments cannot change places", async () => {
  const { name, segments: [first, second] } = sealed(2 * segmentLength + 1);
  const rotated = Buffer.concat([first.subarray(sealedChunkLength), first.subarray(0, sealedChunkLength)]);
  await assert.rejects(open(name, 0, rotated), forged);
  await assert.rejects(open(name, 0, second), forged);
});

Deno.test("a file cannot be cut short, even under a name that says so", async () => {
  const { name, segments: [segment] } = sealed(2 * chunkLength);
  const half = segment.subarray(0, sealedChunkLength);
  await assert.rejects(open(name, 0, half), /another length/);
  await assert.rejects(open({ ...name, length: chunkLength }, 0, half), forged);
});
