export { default as brokenLink } from "./broken-link.js";
export { default as facts } from "./facts.js";
export { default as lesson, mode } from "./lesson.js";
