export { default as howToPlay } from "./how-to-play.js";
export { default as rules } from "./rules.js";
