export { default as checkDice } from "./check-dice.js";
