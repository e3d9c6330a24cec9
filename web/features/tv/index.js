export { default as enterCode } from "./enter-code.js";
export { default as showCode } from "./show-code.js";
export { default as tv } from "./tv.js";
