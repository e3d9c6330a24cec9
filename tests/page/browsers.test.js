// The page uses nothing that the browsers in web/browsers.json lack, going by MDN's tables.
// esbuild rewrites newer syntax. This finds what it can't rewrite: functions, selectors, units.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as csstree from "css-tree";
import ts from "typescript";

const require = createRequire(import.meta.url);
const mdn = require("@mdn/browser-compat-data");
const OLDEST = require("../../web/browsers.json");

const pathOf = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

/** What the page uses where it can, and why it works without. */
const OPTIONAL = {
  "The script asks first, or catches the failure": [
    "api.HTMLSelectElement.showPicker",
    "api.Navigator.share",
    "api.Navigator.userActivation",
    "api.Navigator.wakeLock",
    "api.UserActivation.hasBeenActive",
    "api.WakeLock.request",
    "api.WakeLockSentinel.release",
    "api.WakeLockSentinel.released",
  ],
  "There is a fallback": ["css.properties.align-content.safe", "css.properties.user-select"],
  "The print dialog's own margins and shape will do": ["css.at-rules.page", "css.properties.size"],
  "A browser that lacks it has nothing for it to turn off": [
    "css.properties.-webkit-tap-highlight-color",
    "css.properties.forced-color-adjust",
    "css.properties.forced-color-adjust.none",
  ],
  "It only evens out lines of text": [
    "css.properties.grid-template-rows.subgrid",
    "css.properties.text-wrap",
    "css.properties.text-wrap.balance",
    "css.properties.text-wrap.pretty",
  ],
};

/** MDN lists each way in which a browser has had a feature. */
const has = (ways, version) =>
  [ways]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !(flags || prefix || alternative_name))
    .some(({ version_added }) => Number(`${version_added}`.replace("≤", "")) <= version);

/** The first of these paths that MDN knows, if an old browser lacks it. */
function lacking(paths) {
  for (const path of paths) {
    const support = path.split(".").reduce((table, key) => table?.[key], mdn)?.__compat?.support;
    if (support)
      return Object.keys(OLDEST).every((name) => has(support[name], OLDEST[name])) ? [] : [path];
  }
  return [];
}

function lackingInStyles(css) {
  const found = [];
  const look = (...paths) => found.push(...lacking(paths.map((path) => `css.${path}`)));
  csstree.walk(csstree.parse(css, { parseCustomProperty: true }), function (node) {
    const { type, name, unit, property } = node;
    if (type === "Declaration") look(`properties.${property}`);
    if (type === "Identifier") look(`properties.${this.declaration?.property}.${name}`);
    if (type === "Function")
      look(...["", "color.", "gradient.", "image."].map((kind) => `types.${kind}${name}`));
    if (type === "Dimension") look(`types.length.${unit}`);
    if (type === "Atrule") look(`at-rules.${name}`);
    if (type === "Feature") look(`at-rules.${this.atrule.name}.${name}`);
    if (type === "FeatureRange" && this.atrule.name === "media")
      look("at-rules.media.range_syntax");
    if (type === "NestingSelector") look("selectors.nesting");
    if (type.startsWith("Pseudo")) look(`selectors.${name}`);
  });
  return found;
}

const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(
  pathOf("tsconfig.json"),
  {},
  ts.sys,
);
const SAMPLE = pathOf("tests/page/too-new.js");
const program = ts.createProgram([...fileNames, SAMPLE], options);
const checker = program.getTypeChecker();

/** Where MDN might list a name that TypeScript's own library declares. */
function pathsOf(name) {
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  const own = declarations.filter((each) =>
    program.isSourceFileDefaultLibrary(each.getSourceFile()),
  );
  if (!own.length) return [];
  if (name.parent.name !== name || !ts.isPropertyAccessExpression(name.parent))
    return ["api.", "api.Window.", "javascript.builtins."].map((start) => start + name.text);
  const { expression } = name.parent;
  const owners = [
    checker.getTypeAtLocation(expression).getNonNullableType().symbol?.name,
    ...own.map(({ parent }) => parent.name?.text),
    expression.getText(),
  ].map((owner) =>
    owner?.replace(/^Readonly|Constructor$/, "").replace(/^\w+\dArray$/, "TypedArray"),
  );
  return owners.flatMap((owner) => [
    `api.${owner}.${name.text}`,
    `api.${owner}.${name.text}_static`,
    `javascript.builtins.${owner}.${name.text}`,
    `javascript.builtins.Intl.${owner}.${name.text}`,
  ]);
}

function lackingInScript(file) {
  const found = [];
  (function visit(node) {
    if (ts.isIdentifier(node)) found.push(...lacking(pathsOf(node)));
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
      found.push(...lacking(["javascript.regular_expressions.lookbehind_assertion"]));
    ts.forEachChild(node, visit);
  })(program.getSourceFile(file));
  return found;
}

test("the check finds what is too new", () => {
  assert.deepEqual(lackingInScript(SAMPLE), [
    "javascript.builtins.Array.toSorted",
    "api.AbortSignal.any_static",
    "api.HTMLElement.showPopover",
    "javascript.regular_expressions.lookbehind_assertion",
  ]);
  assert.deepEqual(
    lackingInStyles(
      "a:user-valid { top: 1lh; color: color-mix(in srgb, red, tan); & b { top: 0 } }",
    ),
    ["selectors.user-valid", "types.length.lh", "types.color.color-mix", "selectors.nesting"].map(
      (path) => `css.${path}`,
    ),
  );
});

test("the page needs nothing that is too new", () => {
  const styles = ["first-screen", "other-screens"].map((name) =>
    readFileSync(pathOf(`src/shutbox/static/files/${name}.css`), "utf8"),
  );
  const scripts = fileNames.filter((file) => file.endsWith(".js"));
  const found = [...styles.flatMap(lackingInStyles), ...scripts.flatMap(lackingInScript)];
  assert.deepEqual([...new Set(found)].sort(), Object.values(OPTIONAL).flat().sort());
});
