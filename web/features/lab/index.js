export { default as lab } from "./lab.js";
