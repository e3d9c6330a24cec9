/** Calls the device's engine, which runs in a worker so that solving never holds up a tap. */

import { Refusal } from "../../kit/requests/requests.js";
import { addressOfFile, MissingFile } from "../../kit/screens/loading.js";

/** @typedef {typeof import("../../device/api.js")} Engine */

const SCRIPT = "device.js";

/** @type {Worker | null} */
let worker = null;

/** It answers in the order that it was asked. @type {{resolve(answer: any): void, reject(error: Error): void}[]} */
const waiting = [];

export function startEngine() {
  if (worker) return worker;
  worker = new Worker(addressOfFile(SCRIPT));
  worker.onmessage = ({ data: { answer, code, fault } }) => {
    const call = waiting.shift();
    if (code) call?.reject(new Refusal(422, { code }));
    else if (fault) call?.reject(new Error(fault));
    else call?.resolve(answer);
  };
  worker.onerror = () => {
    worker = null;
    for (const call of waiting.splice(0)) call.reject(new MissingFile(SCRIPT));
  };
  return worker;
}

/**
 * @template {keyof Engine} Name
 * @param {Name} name @param {Parameters<Engine[Name]>} given
 * @returns {Promise<ReturnType<Engine[Name]>>}
 */
export const engine = (name, ...given) =>
  new Promise((resolve, reject) => {
    startEngine().postMessage({ name, given });
    waiting.push({ resolve, reject });
  });
