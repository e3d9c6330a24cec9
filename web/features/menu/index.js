export { default as challenge } from "./challenge.js";
export { default as friends } from "./friends.js";
export { default as learning } from "./learning.js";
export { default as settings } from "./settings.js";
export { default as today } from "./today.js";
