/** Where a keeper enters one box: by tapping the tiles that were left, or by typing the number. */

import { card } from "../../../kit/cards/cards.js";
import { el, setText } from "../../../kit/dom.js";
import { button, outcomeLine, redraw } from "../../../kit/forms/forms.js";
import { t } from "../../../kit/text/strings.js";
import { tileSwitches } from "../../../widgets/fields/tile-switches.js";

/**
 * @param {Api.ClubBox} box
 * @param {{save(penalty: number | null): void, pass(): void}} then
 */
export function entryPad(box, { save, pass }) {
  const [heading, tiles, line] = [el("h2", { id: "pad", tabindex: -1 }), el("div"), outcomeLine()];
  const number = el("input", {
    id: "penalty",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "done",
    placeholder: t("night.number"),
    "aria-label": t("night.number"),
    oninput: () => drawTiles([]),
  });
  line.className = "problem";

  /** @param {number[]} left */
  function drawTiles(left) {
    const all = box.worths.map(({ tile }) => tile);
    const switches = { id: "left", rack: box, all, on: left, standing: true };
    redraw(tiles, [tileSwitches([t("night.tiles")], switches, pick)]);
    line.textContent = "";
  }

  /** @param {number[]} left */
  function pick(left) {
    const worths = box.worths.filter(({ tile }) => left.includes(tile));
    number.value = left.length
      ? `${worths.reduce((sum, { times, plus }) => sum * times + plus, 0)}`
      : "";
    drawTiles(left);
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = number.value.normalize("NFKC").replace(/\s/g, "");
    if (/^\d+$/.test(typed) && Number(typed) <= box.worst) save(Number(typed));
    else if (typed) line.textContent = t("night.range", { most: box.worst });
  }

  const [skip, empty] = [button("", pass, true), button(t("night.empty"), () => save(null), true)];
  const node = card(
    null,
    heading,
    tiles,
    el(
      "form",
      { class: "pair", onsubmit },
      number,
      el("button", { class: "button" }, t("night.save")),
    ),
    line,
    el(
      "div",
      { class: "pair" },
      button(t("night.shut"), () => save(0), true),
      skip,
      empty,
    ),
  );
  node.classList.add("pad");
  node.onkeydown = (event) => {
    if (event.target === number || event.ctrlKey || event.metaKey || event.altKey) return;
    // A digit begins the number wherever the focus is, and Enter on a tile enters the box.
    if (/^\d$/.test(event.key)) {
      number.value = "";
      number.focus();
    } else if (event.key === "Enter" && tiles.contains(document.activeElement)) onsubmit(event);
  };

  return {
    node,
    heading,
    /** @param {string} title @param {number | null} held @param {boolean} aside The turn is elsewhere. */
    begin(title, held, aside) {
      setText(heading, title);
      setText(skip, t(aside ? "club.cancel" : "night.skip"));
      if (held === null && document.activeElement === empty) heading.focus();
      empty.hidden = held === null;
      number.value = "";
      drawTiles([]);
    },
  };
}
