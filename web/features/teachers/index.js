export { default as paperBox } from "./paper-box.js";
export { default as paperScores } from "./paper-scores.js";
export { default as projector } from "./projector.js";
export { default as teachers } from "./teachers.js";
