export { default as scores } from "./scores/scores.js";
export { mode } from "./table.js";
