/** The engine, on a thread of its own. A message names one of its functions, and gives the arguments. */

import * as engine from "./engine.js";

/** @param {MessageEvent<{name: Exclude<keyof typeof engine, "Refused">, given: unknown[]}>} message */
self.onmessage = ({ data: { name, given } }) => {
  try {
    postMessage({ answer: Reflect.apply(engine[name], null, given) });
  } catch (error) {
    postMessage(error instanceof engine.Refused ? { code: error.code } : { fault: `${error}` });
  }
};
