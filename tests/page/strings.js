// Enough of a page for its strings. Import this before any module that has words.

import { readdirSync, readFileSync } from "node:fs";

globalThis.document = {
  body: { dataset: {} },
  documentElement: { lang: "en" },
  getElementById: () => ({ textContent: '{"strings": {}, "languages": ["en"]}' }),
};
globalThis.location = new URL("http://localhost/");
const { addStrings } = await import("../../web/kit/text/strings.js");

const WEB = new URL("../../web/", import.meta.url);

export const LANGUAGES = readdirSync(new URL("box/words", WEB)).map((file) => file.split(".")[0]);

const wordsOf = (folder, language) =>
  JSON.parse(readFileSync(new URL(`${folder}/words/${language}.json`, WEB), "utf8"));

/** Loads the words of the box and of every game, and those of any other folders. */
export function speak(language, ...folders) {
  for (const folder of ["box", "game", ...folders]) addStrings(wordsOf(folder, language));
}
