export { default as club } from "./club.js";
export { default as clubs } from "./clubs.js";
export { sendEntries } from "./night/outbox.js";
export { default as tv } from "./tv.js";
