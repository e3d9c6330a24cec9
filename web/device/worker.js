/** The engine, on a thread of its own. A message names a function, and gives its arguments. */

import * as engine from "./api.js";
import { Refused } from "./engine/refusals.js";

/** @type {Record<string, any>} */
const calls = engine;

self.onmessage = ({ data: { name, given } }) => {
  try {
    postMessage({ answer: calls[name](...given) });
  } catch (error) {
    postMessage(error instanceof Refused ? { code: error.code } : { fault: `${error}` });
  }
};
