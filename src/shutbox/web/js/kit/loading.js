/** Fetches a feature's module, with its words and its styles, when it is first needed. */

import { boot, el } from "./dom.js";
import { addStrings, language } from "./strings.js";

/** @type {Map<string, Promise<any>>} */
const asked = new Map();

/** @param {string} file @param {(href: string) => Promise<any>} get */
function once(file, get) {
  const loading = asked.get(file) ?? get(`${new URL(`../../${file}`, import.meta.url)}`);
  asked.set(file, loading);
  loading.catch(() => asked.delete(file));
  return loading;
}

/** @param {string} file */
export const loadData = (file) => once(file, async (href) => (await fetch(href)).json());

/** @param {string} href */
const addStyles = (href) =>
  new Promise((onload, onerror) => {
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });

/** @param {string} name As "feature/file". */
export async function load(name) {
  const [feature] = name.split("/");
  const module = import(`../${name}.js`);
  if (boot.features.includes(feature)) return module;
  const words = ["sheets", feature].map((each) => loadData(`locales/${language}/${each}.json`));
  await Promise.all([module, once("sheets.css", addStyles), ...words]);
  for (const catalogue of words) addStrings(await catalogue);
  return module;
}
