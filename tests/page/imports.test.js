// Imports point down: feature, box, device, kit. No feature imports another.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const JS = new URL("../../src/shutbox/web/js/", import.meta.url);
const LAYERS = ["kit", "device", "box"];

const folderOf = (path) => path.split("/")[0];
const heightOf = (path) => (LAYERS.includes(folderOf(path)) ? LAYERS.indexOf(folderOf(path)) : 3);

const mayImport = (importer, imported) =>
  importer === "main.js" ||
  folderOf(importer) === folderOf(imported) ||
  heightOf(imported) < heightOf(importer);

const imports = new Map(
  readdirSync(JS, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".js"))
    .map((path) => {
      const found = readFileSync(new URL(path, JS), "utf8").matchAll(
        /["`](\.\.?\/[^"`]+\.js)["`]/g,
      );
      return [path, [...found].map(([, relative]) => posix.join(posix.dirname(path), relative))];
    }),
);

test("the rule refuses an import up, and one across", () => {
  assert.equal(mayImport("kit/router.js", "box/box.js"), false);
  assert.equal(mayImport("box/box.js", "match/match.js"), false);
  assert.equal(mayImport("daily/board.js", "match/story.js"), false);
});

test("every import keeps to it", () => {
  const pairs = [...imports].flatMap(([path, all]) => all.map((imported) => [path, imported]));
  assert.ok(pairs.length > 200);
  assert.deepEqual(
    pairs.filter((pair) => !mayImport(...pair)),
    [],
  );
});

test("no module imports itself by way of others", () => {
  const clear = new Set();
  function visit(path, way) {
    assert.ok(!way.includes(path), [...way, path].join(" > "));
    if (clear.has(path)) return;
    for (const imported of imports.get(path)) visit(imported, [...way, path]);
    clear.add(path);
  }
  for (const path of imports.keys()) visit(path, []);
});

test("the box and the kit name no feature", () => {
  const features = [
    ...new Set([...imports.keys()].filter((path) => heightOf(path) === 3).map(folderOf)),
  ];
  const naming = new RegExp(`["\`](${features.join("|")})/|format [!=]==`);
  const below = [...imports.keys()].filter((path) => heightOf(path) < 3);
  assert.deepEqual(
    below.filter((path) => naming.test(readFileSync(new URL(path, JS), "utf8"))),
    [],
  );
});
