import { boot } from "../boot.js";
import { origin } from "./links.js";

/** Where a frame in another site finds a screen. Any page of an exported site can be framed.
 * @param {string} address */
export const embeddedAddress = (address) =>
  boot.onePage ? origin + address : `${origin}/embed${address.replace(/^\/$/, "")}`;
