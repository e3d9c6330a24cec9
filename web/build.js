/** Builds the page into src/shutbox/static. With --watch, it does so after each edit, with source maps. */

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";

const watching = process.argv.includes("--watch");
process.chdir(import.meta.dirname);
const OUT = "../src/shutbox/static";

/** This feature comes with the page, and so do these catalogues. */
const FIRST_FEATURE = "features/match";
const FIRST_WORDS = ["box", FIRST_FEATURE];

/** @param {string} path */
function readJson(path) {
  try {
    return JSON.parse(fs.readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`web/${path}: ${error}`);
  }
}

/** Without what a system or an editor leaves among them, such as .DS_Store or en.json~. @param {string} folder */
const listed = (folder, recursive = false) =>
  fs
    .readdirSync(folder, { recursive, encoding: "utf8" })
    .filter((path) => !/^[.#]|~$/.test(basename(path)))
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .sort();

/** Changes some source files as they are read. Each keeps its lines, for the source maps.
 * @param {RegExp} filter @param {(text: string, path: string) => string} edit @returns {esbuild.Plugin} */
const editing = (filter, edit) => ({
  name: filter.source,
  setup: ({ onLoad }) =>
    onLoad({ filter }, ({ path }) => ({
      contents: edit(fs.readFileSync(path, "utf8"), path),
      loader: "default",
    })),
});

/** A feature's styles apply only while it is on show, unless their file is named *.global.css. */
const scopedStyles = editing(/\.css$/, (css, path) => {
  const [top, feature] = relative(".", path).split(sep);
  const isScoped = top === "features" && !path.endsWith(".global.css");
  return isScoped ? `:where([data-feature="${feature}"]) { ${css} }` : css;
});

// esbuild makes a chunk for each set of entries that share a module, which would cut the first
// screen into dozens. It stays in one if every entry that loads later, an index.js, imports it all.
const wholeFirstScreen = editing(
  /[\\/]index\.js$/,
  (code) => `${code}import ${JSON.stringify(join(import.meta.dirname, "main.js"))};`,
);

/** @param {esbuild.BuildOptions} options */
const bundle = (options) =>
  esbuild.build({
    absWorkingDir: import.meta.dirname,
    outdir: ".",
    bundle: true,
    minify: !watching,
    sourcemap: watching && "inline",
    charset: "utf8",
    target: Object.entries(readJson("browsers.json")).map((each) => each.join("")),
    // Or the result would depend on whether the checkers' settings lie above this folder.
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    metafile: true,
    write: false,
    ...options,
  });

/** @param {string} name @param {string[]} features */
function stylesheet(name, features) {
  const own = features.flatMap((each) => listed(each, true)).filter((path) => /\.css$/.test(path));
  const contents = [`shell/${name}`, ...own].map((path) => `@import "./${path}";`).join("");
  const stdin = { contents, resolveDir: ".", loader: /** @type {const} */ ("css") };
  return bundle({ stdin, outdir: undefined, outfile: name, plugins: [scopedStyles] });
}

/** By path. @param {esbuild.BuildResult[]} results */
const outputsOf = (results) =>
  Object.fromEntries(
    results
      .flatMap(({ outputFiles = [] }) => outputFiles)
      .map(({ path, contents }) => [basename(path), contents]),
  );

/** Of every library that has code in the page. @param {esbuild.BuildResult[]} results */
function licences(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const names = inputs.flatMap((path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return [...new Set(names)]
    .map((name) => `${name}\n\n${fs.readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`)
    .join("\n\n");
}

/** @param {string[]} folders @param {string} language */
const words = (folders, language) =>
  Object.assign(
    {},
    ...folders
      .map((folder) => `${folder}/words/${language}.json`)
      .filter(fs.existsSync)
      .map(readJson),
  );

/** Which feature shows each address, and which plays each format. @param {string[]} features */
function routes(features) {
  const [screens, modes] = /** @type {Record<string, unknown>[]} */ ([{}, {}]);
  for (const folder of features) {
    const [feature, own] = [basename(folder), readJson(`${folder}/feature.json`)];
    for (const [shape, { export: name, stage, needsServer }] of Object.entries(own.screens))
      screens[shape] = [feature, name, stage, needsServer ? 1 : 0];
    for (const format of own.plays ?? []) modes[format] = feature;
  }
  return { screens, modes };
}

/** @param {Record<string, string | Uint8Array>} files */
function compressedCopies(files) {
  const texts = Object.entries(files).filter(([path]) => !/\.(png|jpg)$/.test(path));
  return Object.fromEntries(
    texts.flatMap(([path, content]) => [
      [`${path}.br`, brotliCompressSync(content)],
      [`${path}.gz`, gzipSync(content, { level: 9 })],
    ]),
  );
}

/** @param {string} path @param {string | Uint8Array} content */
function write(path, content) {
  fs.mkdirSync(dirname(`${OUT}/${path}`), { recursive: true });
  fs.writeFileSync(`${OUT}/${path}`, content);
}

async function build() {
  const features = listed("features");
  const later = features.filter((folder) => folder !== FIRST_FEATURE);
  const languages = listed("box/words").map((path) => basename(path, ".json"));
  const [modules, ...others] = await Promise.all([
    bundle({
      // A feature's script has its name, so the first screen needs no list of them.
      entryPoints: {
        main: "main.js",
        ...Object.fromEntries(later.map((folder) => [basename(folder), `${folder}/index.js`])),
      },
      format: "esm",
      splitting: true,
      chunkNames: "[hash]",
      plugins: [wholeFirstScreen],
    }),
    bundle({
      entryPoints: {
        device: "device/worker.js",
        language: "shell/language.js",
        article: "shell/article.js",
      },
    }),
    stylesheet("first-screen.css", [FIRST_FEATURE]),
    stylesheet("other-screens.css", later),
  ]);

  /** What is served from the build's folder. @type {Record<string, string | Uint8Array>} */
  const files = {
    ...outputsOf([modules, ...others]),
    "licences.txt": licences([modules, ...others]),
  };
  /** What the server puts into the shell, or serves from elsewhere. @type {typeof files} */
  const parts = outputsOf([
    await bundle({ entryPoints: { worker: "shell/service-worker.js" } }),
    await bundle({ entryPoints: ["shell/preflight.js"], target: "es5" }),
  ]);
  for (const path of listed("shell/public")) files[basename(path)] = fs.readFileSync(path);
  for (const language of languages) {
    const [first, shell] = [words(FIRST_WORDS, language), words(["shell", "articles"], language)];
    parts[`words/${language}.json`] = JSON.stringify({ first, shell });
    files[`words/${language}.json`] = JSON.stringify(
      words(["game", "widgets", ...later], language),
    );
  }

  // That leaves nothing of main.js itself but an import of the one chunk, so the page asks for that.
  const [{ path: main }] = modules.metafile?.outputs["main.js"].imports ?? [];
  delete files["main.js"];
  const compressed = watching ? {} : compressedCopies(files);
  const names = { main, files: Object.keys(files), compressed: Object.keys(compressed) };
  const manifest = { watching, languages, ...routes(features), ...names };
  const hash = createHash("sha256").update(JSON.stringify(manifest));
  for (const content of [parts, files].flatMap(Object.values)) hash.update(content);

  for (const folder of ["files", "words"])
    fs.rmSync(`${OUT}/${folder}`, { recursive: true, force: true });
  for (const [path, content] of Object.entries(parts)) write(path, content);
  for (const [path, content] of Object.entries({ ...files, ...compressed }))
    write(`files/${path}`, content);
  // Last, since a running server takes it as the sign that a build is whole.
  write("build.json", JSON.stringify({ ...manifest, hash: hash.digest("hex") }, null, 2));
}

/** Each folder has its own watcher, since Node's recursive one loses a file that an editor replaces. */
function watch() {
  const folders = [".", ...listed(".", true)].filter(
    (path) => !path.includes("node_modules") && fs.statSync(path).isDirectory(),
  );
  const watchers = folders.map((folder) => fs.watch(folder));
  return new Promise((changed) => {
    for (const watcher of watchers) watcher.once("change", changed);
  }).finally(() => {
    for (const watcher of watchers) watcher.close();
  });
}

if (watching) console.log("Watching web/. Reload the page after an edit.");
else await build();
while (watching) {
  const edit = watch();
  await build().catch(({ message }) => console.error(message));
  await edit;
  await setTimeout(50); // for an editor to finish its saving
}
