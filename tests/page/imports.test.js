// Imports point down the layers, and no feature knows another.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const WEB = new URL("../../web/", import.meta.url);

/** What each folder may import, besides its own files. */
const BELOW = {
  kit: [],
  device: ["kit/numbers.js"],
  game: ["kit/"],
  hosts: ["kit/", "game/", "device/"],
  widgets: ["kit/", "game/", "hosts/"],
  box: ["kit/", "game/", "hosts/"],
  features: ["kit/", "game/", "hosts/", "box/", "widgets/"],
  shell: ["kit/"],
  "main.js": [""],
};

const folderOf = (path) => /^(features\/)?[^/]+/.exec(path)[0];

const mayImport = (importer, imported) =>
  folderOf(importer) === folderOf(imported) ||
  BELOW[importer.split("/")[0]].some((start) => imported.startsWith(start));

const sources = new Map(
  readdirSync(WEB, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".js") && !/^(node_modules\/|build\.js)/.test(path))
    .map((path) => [path, readFileSync(new URL(path, WEB), "utf8")]),
);

const found = (pattern, source) => [...source.matchAll(pattern)].map((match) => match[1]);

const importsOf = (path, pattern) =>
  found(pattern, sources.get(path).replace(/\/\*.*?\*\//gs, "")).map((relative) =>
    posix.join(posix.dirname(path), relative),
  );

const pathsWith = (pattern) =>
  [...sources.keys()].filter((path) => pattern.test(sources.get(path)));

test("the rule refuses an import up, and one across", () => {
  assert.equal(mayImport("kit/screens/router.js", "box/screen.js"), false);
  assert.equal(mayImport("box/screen.js", "features/match/match.js"), false);
  assert.equal(mayImport("features/daily/board.js", "features/match/status.js"), false);
  assert.equal(mayImport("features/lab/lab.js", "device/api.js"), false);
});

test("every import keeps to it", () => {
  const pairs = [...sources.keys()].flatMap((path) =>
    importsOf(path, /"(\.\.?\/[^"]+\.js)"/g).map((imported) => [path, imported]),
  );
  assert.ok(pairs.length > 200);
  assert.deepEqual(
    pairs.filter((pair) => !mayImport(...pair)),
    [],
  );
});

test("the device's folders import one way, as Python's packages do", () => {
  const layerOf = (path) => ["engine", "odds", "play"].indexOf(path.split("/")[1]);
  const upwards = [...sources.keys()]
    .filter((path) => layerOf(path) >= 0 && path.startsWith("device/"))
    .filter((path) =>
      importsOf(path, /from "(\.[^"]+)"/g).some((to) => layerOf(to) > layerOf(path)),
    );
  assert.deepEqual(upwards, []);
});

test("no module needs itself, by way of others, in order to load", () => {
  const clear = new Set();
  function visit(path, way) {
    assert.ok(!way.includes(path), [...way, path].join(" > "));
    if (clear.has(path)) return;
    for (const imported of importsOf(path, /from "(\.[^"]+)"/g)) visit(imported, [...way, path]);
    clear.add(path);
  }
  for (const path of sources.keys()) visit(path, []);
});

test("below the features, only the device's engine asks which format a game has", () => {
  const asking = pathsWith(/format [!=]==/).filter((path) => !/^(features|device)\//.test(path));
  assert.deepEqual(asking, []);
});

test("a screen asks what its host can do, and not what kind of host it is", () => {
  const asking = pathsWith(/boot\.(onePage|hasApi)/);
  assert.ok(asking.includes("hosts/abilities.js"));
  assert.deepEqual(
    asking.filter((path) => /^(features|box|widgets|game)\//.test(path)),
    [],
  );
});

test("each thing that the browser remembers belongs to one file", () => {
  const names = [...sources]
    .filter(([path]) => path !== "shell/migrations.js")
    .flatMap(([, source]) => found(/\bremembered\(\s*"([^"]+)"/g, source));
  assert.ok(names.length > 10);
  assert.deepEqual(
    names.filter((name, at) => names.indexOf(name) !== at),
    [],
  );
});

test("a screen reads its address through `here`, which takes off a language or a #", () => {
  const reading = pathsWith(/location\.(pathname|search)/);
  assert.ok(reading.length);
  assert.deepEqual(
    reading.filter((path) => path.startsWith("features/")),
    [],
  );
});
