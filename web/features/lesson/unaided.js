/**
 * The host ends a box as soon as nothing fits. In a lesson the player must see that for themselves,
 * so the last throw stays theirs to play until they concede, and any open tile can be tried.
 * @param {Sitting} sitting @param {Scene} usual @param {boolean} conceded @returns {Scene}
 */
export function unaidedScene({ game, shown }, usual, conceded) {
  const last = game.events[shown - 1];
  const scene = { ...usual, aided: false, goesOn: false };
  const isSeated = game.seats[0].mine;
  const pickable = new Set(usual.open);
  if (!last?.ended) return usual.turn?.dice ? { ...scene, pickable } : scene;
  if (!last.dice || conceded || !isSeated) return { ...scene, phase: "ended", last };
  const turn = { ...last, dice: last.dice, goal: usual.aim, moves: [], counts: [], hint: null };
  return { ...scene, phase: "shut", last: { ...last, ended: undefined }, turn, pickable };
}
