export { offerAnotherGame } from "./meanwhile.js";
export { default as needsServer } from "./needs-server.js";
