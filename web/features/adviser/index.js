export { default as adviser } from "./adviser.js";
