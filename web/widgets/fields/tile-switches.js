/** Tiles as checkboxes. Two rows stand as they do in the box. */

import { isBack, numberOn, opposite } from "../../game/tiles.js";
import { el } from "../../kit/dom.js";
import { option } from "../../kit/forms/forms.js";
import { t } from "../../kit/text/strings.js";

/**
 * @param {Child[]} legend
 * @param {{id: string, rack: import("../../game/tiles.js").Rack, all: number[], on: number[], usable?: Set<number>, standing?: boolean}} tiles
 *   With `standing`, those that are on are open, and look as on the box.
 * @param {(on: number[], tile: number) => void} change
 */
export function tileSwitches(
  legend,
  { id, rack, all, on, usable = new Set(all), standing },
  change,
) {
  const twoRows = (rack.rows ?? 1) > 1;
  const labels = all.map((tile) => {
    const onchange = () =>
      change(
        all.filter((each) => on.includes(each) !== (each === tile)),
        tile,
      );
    const [back, number] = [isBack(rack, tile), numberOn(rack, tile)];
    const label = option(`${number}`, {
      id: `${id}-${tile}`,
      type: "checkbox",
      checked: on.includes(tile),
      disabled: !usable.has(tile),
      "aria-label": twoRows && t(back ? "tile.back" : "tile.front", { tile: number }),
      onchange,
    });
    if (twoRows) label.style.gridArea = back ? `1 / ${opposite(rack, tile)}` : `2 / ${tile}`;
    return label;
  });
  const classes = ["choices tiles", twoRows && "two-rows", standing && "standing"]
    .filter(Boolean)
    .join(" ");
  return el("fieldset", { class: classes }, el("legend", {}, ...legend), ...labels);
}
