/** On a site of plain files, puts the first screen into the player's language before it is drawn. */

{
  const others = [...document.querySelectorAll("template")];
  const offered = [document.documentElement.lang, ...others.map(({ lang }) => lang)];
  const wanted = navigator.languages.map((name) => name.split("-")[0].toLowerCase());
  try {
    // These are the keys of kit/memory.js.
    const own = localStorage.getItem(`shutbox${location.pathname.replace(/[^/]*$/, "")}`);
    wanted.unshift(JSON.parse(own ?? localStorage.getItem("shutbox") ?? "{}").language);
  } catch {}
  const language = wanted.find((name) => offered.includes(name));
  const other = others.find(({ lang }) => lang === language);
  if (other) {
    document.documentElement.lang = other.lang;
    document.body.replaceChildren(other.content);
  }
  // Browsers run no module from a file that is simply opened.
  if (location.protocol === "file:") {
    const [notice, boot] = ["notice", "boot"].map((id) => document.getElementById(id));
    notice?.append(JSON.parse(boot?.textContent ?? "").unserved);
  }
}
