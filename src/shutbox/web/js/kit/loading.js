/** Fetches a feature's module, with its words and its styles, when it is first needed. */

import { boot, el } from "./dom.js";
import { addStrings, language } from "./strings.js";

/** A file of the page didn't come. */
export class MissingFile extends Error {}

/** @type {Map<string, Promise<any>>} */
const asked = new Map();

/** @param {string} file @param {(href: string) => Promise<any>} get */
async function once(file, get) {
  if (!asked.has(file)) asked.set(file, get(`${boot.assets}/${file}`));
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
  new Promise((onload, onerror) => {
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });

/** @param {string} name As "feature/file". */
export async function load(name) {
  const [feature] = name.split("/");
  const module = import(`${boot.assets}/js/${name}.js`).catch((error) => {
    // Browsers tell a module that didn't come from one that threw only by their wording.
    const missing = error instanceof TypeError && /module|MIME/.test(error.message);
    throw missing ? new MissingFile(name) : error;
  });
  if (boot.features.includes(feature)) return module;
  const words = ["sheets", feature].map((each) => loadData(`locales/${language}/${each}.json`));
  await Promise.all([module, once("sheets.css", addStyles), ...words]);
  for (const catalogue of words) addStrings(await catalogue);
  return module;
}
