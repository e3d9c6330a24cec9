export { default as tv } from "./tv.js";
