/** Fetches a feature's module, with its words and its styles, when it is first needed. */

import { boot, el } from "./dom.js";
import { addStrings, language } from "./strings.js";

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

/** By name, the screens and modes that came with the page, words and all. @type {Record<string, object>} */
export const atHand = {};

/** @param {string} name As "feature/file". @returns {Promise<any>} */
export async function load(name) {
  if (name in atHand) return atHand[name];
  const [feature] = name.split("/");
  const module = import(addressOfFile(`js/${name}.js`)).catch((error) => {
    // Browsers tell a module that didn't come from one that threw only by their wording.
    const missing = error instanceof TypeError && /module|MIME/.test(error.message);
    throw missing ? new MissingFile(name) : error;
  });
  // The box's own words came with the page.
  const catalogues = feature === "box" ? ["sheets"] : ["sheets", feature];
  const words = catalogues.map((each) => loadData(`locales/${language}/${each}.json`));
  await Promise.all([module, once("sheets.css", addStyles), ...words]);
  for (const catalogue of words) addStrings(await catalogue);
  return module;
}
