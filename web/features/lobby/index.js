export { watchTurns } from "../../widgets/awaiting.js";
export { default as lobby } from "./lobby.js";
export { remind } from "./reminder.js";
