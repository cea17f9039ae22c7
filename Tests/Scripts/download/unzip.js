// Reads a ZIP file as PKWARE's APPNOTE describes it. It shares nothing with the theme's code.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";

/**
 * A file that may be too large to hold. A chunk that has only a `length` stands for that many bytes.
 * @param {AsyncIterable<Uint8Array | {length: number}>} chunks
 */
export async function gather(chunks) {
  const starts = new Map();
  let [size, last] = [0, Buffer.alloc(0)];
  for await (const chunk of chunks) {
    if (chunk instanceof Uint8Array && chunk.length) starts.set(size, last = Buffer.from(chunk));
    size += chunk.length;
  }
  const lastStart = size - last.length;
  return { size, from: (offset) => offset >= lastStart ? last.subarray(offset - lastStart) : starts.get(offset) };
}

const wide = (bytes, offset) => Number(bytes.readBigUInt64LE(offset));

/** Each number that has overflowed is replaced by the next one of the ZIP64 field. */
function widened(numbers, extra) {
  const count = numbers.filter((number) => number === 0xffffffff).length;
  assert.equal(extra.length, count && 4 + 8 * count);
  if (count) assert.deepEqual([extra.readUInt16LE(0), extra.readUInt16LE(2)], [1, 8 * count]);
  let next = 0;
  return numbers.map((number) => number === 0xffffffff ? wide(extra, 4 + 8 * next++) : number);
}

function directoryOf(file) {
  const end = file.from(file.size - 22);
  assert.equal(end.readUInt32LE(0), 0x06054b50);
  const plain = { count: end.readUInt16LE(10), length: end.readUInt32LE(12), start: end.readUInt32LE(16) };
  if (plain.count < 0xffff && plain.start < 0xffffffff) return plain;
  const locator = file.from(file.size - 42);
  assert.equal(locator.readUInt32LE(0), 0x07064b50);
  const record = file.from(wide(locator, 8));
  assert.equal(record.readUInt32LE(0), 0x06064b50);
  return { count: wide(record, 32), length: wide(record, 40), start: wide(record, 48) };
}

/** Checks that the entry's own header agrees with the directory, and gives the offset of its data. */
function dataOffset(file, offset, { name, size }, central) {
  const local = file.from(offset);
  assert.equal(local.readUInt32LE(0), 0x04034b50);
  assert.equal(local.compare(central, 6, 20, 4, 18), 0);
  const nameEnd = 30 + local.readUInt16LE(26);
  const end = nameEnd + local.readUInt16LE(28);
  assert.equal(local.toString("utf8", 30, nameEnd), name);
  const sizes = widened([local.readUInt32LE(22), local.readUInt32LE(18)], local.subarray(nameEnd, end));
  assert(sizes.every((each) => each === size));
  return offset + end;
}

/** @param {Awaited<ReturnType<typeof gather>>} file */
export function entriesOf(file) {
  const { count, length, start } = directoryOf(file);
  const entries = [];
  let rest = file.from(start).subarray(0, length);
  while (rest.length) {
    assert.equal(rest.readUInt32LE(0), 0x02014b50);
    const nameEnd = 46 + rest.readUInt16LE(28);
    const end = nameEnd + rest.readUInt16LE(30);
    const short = [24, 20, 42].map((offset) => rest.readUInt32LE(offset));
    const [size, packedSize, offset] = widened(short, rest.subarray(nameEnd, end));
    assert.equal(packedSize, size);
    assert.equal(rest.readUInt16LE(6), end > nameEnd ? 45 : 20, "the version that it needs");
    assert.equal(rest.readUInt16LE(10), 0, "it is stored");
    const name = rest.toString(rest.readUInt16LE(8) & 1 << 11 ? "utf8" : "latin1", 46, nameEnd);
    const entry = { name, size, crc: rest.readUInt32LE(16) };
    entries.push({ ...entry, start: dataOffset(file, offset, entry, rest) });
    rest = rest.subarray(end);
  }
  assert.equal(entries.length, count);
  return entries;
}
