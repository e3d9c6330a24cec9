// Enough of a page for its strings. Import this before any module that has words.

import { readFileSync } from "node:fs";

globalThis.document = {
  body: { dataset: {} },
  documentElement: { lang: "en" },
  getElementById: () => ({ textContent: '{"strings": {}}' }),
};
const { addStrings } = await import("../../src/shutbox/web/js/kit/strings.js");

export const LOCALES = new URL("../../src/shutbox/web/locales/", import.meta.url);

export const speak = (language) =>
  addStrings(JSON.parse(readFileSync(new URL(`${language}/box.json`, LOCALES), "utf8")));
