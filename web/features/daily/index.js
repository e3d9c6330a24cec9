export { default as attempt } from "./attempt.js";
export { default as board } from "./board.js";
export { followTheDay } from "./new-day.js";
