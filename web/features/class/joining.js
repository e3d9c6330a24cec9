import { joined, sendWaiting, tokenFor } from "../../hosts/live-class.js";
import { request } from "../../kit/requests/requests.js";

/** @param {string} code @param {string | null} [key] From the QR code's link. */
export async function join(code, key = null) {
  await sendWaiting();
  /** @type {Api.Welcome} */
  const welcome = await request("POST", `/classes/${code}/join`, { key, token: tokenFor(code) });
  joined(code, welcome.animal);
  return welcome;
}
