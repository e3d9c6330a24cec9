export { default as puzzle } from "./puzzle.js";
export { default as result } from "./result.js";
