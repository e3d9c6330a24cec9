/** Where a keeper ticks who has come, at the start or at any time after. */

import { fold, stack } from "../../../kit/cards/cards.js";
import { changed, el, setText } from "../../../kit/dom.js";
import { button, option, redraw } from "../../../kit/forms/forms.js";
import { t } from "../../../kit/text/strings.js";
import { addingAName } from "../adding.js";
import { nameOf } from "../parts.js";

/**
 * @param {import("../parts.js").Club} club Its members change while this is on show.
 * @param {boolean} open @param {(person: import("../parts.js").Person, present: boolean) => void} tick
 */
export function attendance(club, open, tick) {
  const names = el("div", {
    class: "choices paired",
    role: "group",
    "aria-labelledby": "come",
    translate: "no",
  });
  const adding = addingAName(club, ({ id, name }) => tick({ member: id, name }, true));
  const done = button(t("night.come.done"), () => {
    node.open = false;
    summary.focus();
  });
  const node = fold("", stack(names, adding, done));
  const summary = /** @type {HTMLElement} */ (node.firstElementChild);
  [node.open, summary.id] = [open, "come"];

  /** @param {Api.SheetRow[]} rows */
  function draw(rows) {
    setText(summary, t("night.come", { count: rows.length }));
    // Someone who has left the club may still be on the sheet.
    const listed = new Map(club.members.map(({ id, name }) => [id, name]));
    for (const { member, name } of rows) if (!listed.has(member)) listed.set(member, name);
    const people = [...listed].map(([id, name]) => {
      const row = rows.find(({ member }) => member === id);
      const played = Boolean(row?.penalties.some((each) => typeof each === "number"));
      return { member: id, name, checked: Boolean(row), disabled: played };
    });
    if (!changed(names, JSON.stringify(people))) return;
    const boxes = people.map(({ checked, disabled, ...person }) => {
      const onchange = () => tick(person, !checked);
      return option(nameOf(club, person), {
        id: `come-${person.member}`,
        type: "checkbox",
        checked,
        disabled,
        onchange,
      });
    });
    redraw(names, boxes);
  }
  return { node, summary, draw };
}
