export { default as setup } from "./setup.js";
