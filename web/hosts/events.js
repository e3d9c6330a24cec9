/** Adds the latest events to those known, keeping only play that has not been undone.
 * @param {GameEvent[]} known @param {Api.GameView} latest @returns {Game} */
export function merged(known, latest) {
  let events = [...known];
  latest.events.forEach((event, offset) => {
    const { dice, tiles, back_to } = event;
    const index = latest.event_count - latest.events.length + offset;
    if (dice || tiles) events.push({ ...event, index });
    if (back_to !== undefined) events = events.filter((each) => each.index < back_to);
  });
  return { ...latest, events };
}
