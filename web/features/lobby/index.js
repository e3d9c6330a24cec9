export { default as lobby } from "./lobby.js";
export { remind } from "./reminder.js";
