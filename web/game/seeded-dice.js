/** Whether a game has any throws to check. With real dice, only a computer throws from the seed.
 * @param {Game} game */
export const hasSeededDice = ({ real_dice, seats, events }) =>
  !real_dice ||
  seats.some((seat) => seat.computer) ||
  events.some((event) => event.dice && !event.real);
