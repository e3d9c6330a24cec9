/** Where one page holds every language, puts the player's in place before it is drawn. */

import { languagePrefix } from "../kit/screens/links.js";
import { chosenLanguage } from "../kit/text/language-choice.js";
import { migrateStorage } from "./migrations.js";

migrateStorage();
const others = [...document.querySelectorAll("template")];
const offered = [document.documentElement.lang, ...others.map(({ lang }) => lang)];
const browsers = navigator.languages.map((name) => name.split("-")[0].toLowerCase());
const named = new URLSearchParams(location.search).get("language") ?? languagePrefix.slice(1);
const wanted = [named.toLowerCase(), chosenLanguage() ?? "", ...browsers];
const language = wanted.find((name) => offered.includes(name));
const other = others.find(({ lang }) => lang === language);
if (other) {
  document.documentElement.lang = other.lang;
  document.body.replaceChildren(other.content);
}
for (const link of document.querySelectorAll("#table a[href^='/']"))
  link.setAttribute("href", languagePrefix + link.getAttribute("href"));
