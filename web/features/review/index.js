export { default as review } from "./review.js";
