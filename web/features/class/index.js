export { default as keypad } from "./keypad.js";
export { default as projector } from "./projector.js";
export { default as teacher } from "./teacher.js";
export { default as welcome } from "./welcome.js";
