export { default as play } from "./play.js";
export { again, matchOn } from "./variant-match.js";
