export { default as friends } from "./friends.js";
export { default as level } from "./level.js";
export { default as settings } from "./settings.js";
