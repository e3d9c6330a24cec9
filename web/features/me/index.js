export { default as allGames } from "./all-games.js";
export { default as myData } from "./data/my-data.js";
export { default as recover } from "./data/recover.js";
export { default as myGames } from "./my-games.js";
