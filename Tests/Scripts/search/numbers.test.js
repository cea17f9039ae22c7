import assert from "node:assert/strict";
import { eachNumber, intersection, numbersIn, union } from "../../../Templates/scripts/search/numbers.js";
import examples from "./numbers.json" with { type: "json" };

Deno.test("numbers are read as the build writes them", () => {
  for (const [letters, numbers] of Object.entries(examples)) {
    const read = [];
    eachNumber(letters, (number) => read.push(number));
    assert.deepEqual(read, numbers);
  }
});

Deno.test("sets are joined and intersected", () => {
  const [some, others] = [union(["bcd"], 7), union(["db"], 7)];
  assert.deepEqual(numbersIn(union(["bcd", "db"], 7), 0, 7), [0, 2, 3, 5]);
  assert.deepEqual(numbersIn(intersection([some, others], 7), 0, 7), [2]);
  assert.deepEqual(numbersIn(intersection([], 7), 4, 6), [4, 5]);
});
