/** A night's sheet as this device has it, and whose box comes next. Nothing here draws. */

/** @typedef {Api.SheetRow & {unsent: Set<number>}} Row `unsent` holds rounds. */
/** @typedef {{member: string, round: number}} Cell */

/** The server's sheet, with the entries that are still on their way.
 * @param {Api.SheetRow[]} sheet @param {NightEntry[]} entries @returns {Row[]} */
export function withUnsent(sheet, entries) {
  const rows = new Map(
    sheet.map((row) => [row.member, { ...row, penalties: [...row.penalties], unsent: new Set() }]),
  );
  for (const { member, name, box, present, refusal } of entries) {
    if (refusal) continue;
    const row = rows.get(member) ?? { member, name, penalties: [], unsent: new Set() };
    rows.set(member, row);
    if (box) {
      row.penalties[box.round - 1] = box.penalty;
      row.unsent.add(box.round);
    } else if (!present) rows.delete(member);
  }
  return [...rows.values()];
}

/** @param {Api.SheetRow[]} rows @param {Cell} cell */
export const penaltyAt = (rows, { member, round }) =>
  rows.find((row) => row.member === member)?.penalties[round - 1] ?? null;

/** The last round in which anyone has a box. @param {Api.SheetRow[]} rows */
export const roundsPlayed = (rows) =>
  Math.max(
    0,
    ...rows.map(({ penalties }) => penalties.findLastIndex((each) => typeof each === "number") + 1),
  );

/**
 * The first empty cell after this one, round by round. With none given, after the last that is filled.
 * @param {Api.SheetRow[]} rows @param {number} mostRounds @param {Cell} [after] @returns {Cell | undefined}
 */
export function nextCell(rows, mostRounds, after) {
  const cells = Array.from({ length: mostRounds }, (_, index) =>
    rows.map(({ member }) => ({ member, round: index + 1 })),
  ).flat();
  const from = cells.findLastIndex((cell) =>
    after
      ? cell.member === after.member && cell.round === after.round
      : penaltyAt(rows, cell) !== null,
  );
  return cells.slice(from + 1).find((cell) => penaltyAt(rows, cell) === null);
}
