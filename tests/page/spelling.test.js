import assert from "node:assert/strict";
import { test } from "node:test";
import { meantBy } from "../../web/kit/text/spelling.js";

const NAMES = ["variant", "tiles", "rows", "dice", "one_die", "pairs", "first", "a"];

test("a slip in a name is traced to the name", () => {
  const slips = {
    variant: ["varient", "Variant", "vairent", "variante"],
    tiles: ["tile", "tiels"],
    one_die: ["one-die"],
    pairs: ["amp;pairs"],
  };
  for (const [name, typed] of Object.entries(slips))
    for (const each of typed) assert.equal(meantBy(each, NAMES), name, each);
});

test("right names, and those that other sites add, are left alone", () => {
  const foreign = ["utm_source", "fbclid", "gclid", "ref", "s", "authuser", "roll", "quick", ""];
  for (const each of [...NAMES, ...foreign]) assert.equal(meantBy(each, NAMES), undefined, each);
});
