export * from "./host.js";
export { keepSendingUp } from "./uploads.js";
