/** Which seats are this device's. */

/** Whether this device makes a seat's choices. @param {Game} game @param {number} seat */
export const plays = ({ seats }, seat) => seats[seat].mine && !seats[seat].computer;

/** @param {Game} game */
export const isSeated = (game) => game.seats.some((seat) => seat.mine);
