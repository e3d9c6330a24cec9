/** A sheet has hundreds of cells, so Tab stops at one of them, and the arrows reach the rest. */

/** Rows down, and rounds across. @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {HTMLTableElement} table */
export function withArrows(table) {
  const cells = [...table.querySelectorAll("button")];
  /** @param {EventTarget | null} stop */
  function stopAt(stop) {
    for (const each of cells) each.tabIndex = each === stop ? 0 : -1;
  }
  stopAt(table.querySelector("[aria-current]") ?? cells[0]);
  table.addEventListener("focusin", ({ target }) => stopAt(target));
  table.addEventListener("keydown", (event) => {
    const cell = /** @type {Element} */ (event.target).closest("td");
    const row = cell?.closest("tr");
    if (!cell || !row || !STEPS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [down, across] = STEPS[event.key];
    table.rows[row.rowIndex + down]?.cells[cell.cellIndex + across]
      ?.querySelector("button")
      ?.focus();
  });
  return table;
}
