/** A page that is read. The server wrote its HTML, which it also sends alone, with no script. */

import { can } from "../../hosts/abilities.js";
import { el, setHref } from "../../kit/dom.js";
import { here } from "../../kit/screens/address.js";
import { loadData } from "../../kit/screens/loading.js";
import { language } from "../../kit/text/strings.js";

/** @param {string} name @returns {Promise<Sheet>} */
export default async function article(name) {
  const all = await loadData(`articles/${language}${can.playOnline ? "" : ".device"}.json`);
  const holder = Object.assign(el("div"), { innerHTML: all[name].html });
  for (const link of holder.querySelectorAll("a")) {
    const address = link.getAttribute("href") ?? "";
    setHref(link, address[0] === "#" ? `/${name}${address}` : address);
  }
  const start = [...holder.querySelectorAll("[id]")].find(({ id }) => `#${id}` === here().hash);
  return { title: all[name].title, content: [...holder.children], start };
}
