/** Fetches what the first screen doesn't bring, when it is first needed. */

import { boot } from "../boot.js";
import { el } from "../dom.js";
import { addStrings, language } from "../text/strings.js";

/** A file of the page didn't come. */
export class MissingFile extends Error {}

/** @param {string} file */
export const addressOfFile = (file) => new URL(`${boot.assets}/${file}`, location.href).href;

/** @type {Map<string, Promise<any>>} */
const asked = new Map();

/** @param {string} file @param {(href: string) => Promise<any>} get */
async function once(file, get) {
  if (!asked.has(file)) asked.set(file, get(addressOfFile(file)));
  try {
    return await asked.get(file);
  } catch {
    asked.delete(file);
    throw new MissingFile(file);
  }
}

/** @param {string} href */
async function readJson(href) {
  const response = await fetch(href);
  if (!response.ok) throw new MissingFile(href);
  return response.json();
}

/** @param {string} file */
export const loadData = (file) => once(file, readJson);

/** @param {string} href */
const addStyles = (href) =>
  new Promise((onload, failed) => {
    const link = el("link", { rel: "stylesheet", href, onload });
    link.onerror = () => failed(link.remove());
    document.head.append(link);
  });

/** Gives a module once the other screens' styles and words have come too.
 * @template Module @param {Promise<Module>} importing */
export async function withWordsAndStyles(importing) {
  const [module] = await Promise.all([
    importing.catch((error) => {
      // Browsers tell a module that didn't come from one that threw only by their wording.
      const missing = error instanceof TypeError && /module|MIME/.test(error.message);
      throw missing ? new MissingFile(error.message) : error;
    }),
    once("other-screens.css", addStyles),
    once(`words/${language}.json`, (href) => readJson(href).then(addStrings)),
  ]);
  return module;
}

/** The kit knows no feature, so main.js says how to get one's exports. */
export const features = /** @type {{load(name: string): Promise<any>}} */ ({});

/** A feature's styles apply only while it is named here. @param {string} feature */
export function useStylesOf(feature) {
  document.documentElement.dataset.feature = feature;
}
