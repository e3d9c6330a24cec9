export { default as article } from "./article.js";
