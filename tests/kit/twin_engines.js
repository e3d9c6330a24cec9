// Puts each line's calls to the device's engine, and says where it first differs from Python.

import { createInterface } from "node:readline";
import * as engine from "../../web/device/api.js";
import { Refused } from "../../web/device/engine/refusals.js";

const NEAR_ENOUGH = 1e-9;

function difference(given, due) {
  if (given === due) return null;
  if (given && due && typeof given === "object" && given.constructor === due.constructor) {
    for (const name of Object.keys({ ...given, ...due })) {
      const found = difference(given[name], due[name]);
      if (found) return `.${name}${found}`;
    }
    return null;
  }
  const inexact = [given, due].every(Number.isFinite) && ![given, due].every(Number.isInteger);
  if (inexact && Math.abs(given - due) <= NEAR_ENOUGH * Math.abs(due)) return null;
  return ` is ${JSON.stringify(given)}, but in Python ${JSON.stringify(due)}`;
}

let saved;

function shown(next, after) {
  saved = next;
  return engine.view(saved, after);
}

const CALLS = {
  trial: engine.trial,
  advice: engine.advice,
  begin: (settings, fresh) => shown(engine.begin(settings, fresh)),
  act: (action, fresh, after) => shown(engine.act(saved, action, fresh), after),
  rematch: (fresh) => shown(engine.rematchOf(saved, fresh)),
  record: () => engine.record(saved),
  // With its fields in another order it is not the game that the engine has kept, so it is replayed.
  reopen: () => engine.view(JSON.parse(JSON.stringify({ events: [], ...saved }))),
};

function answer(name, given) {
  try {
    return CALLS[name](...given);
  } catch (error) {
    return error instanceof Refused ? error.code : error.stack;
  }
}

function outcome(calls) {
  const records = [];
  for (const [index, [name, given, due]] of calls.entries()) {
    const answered = answer(name, given);
    const found = difference(answered, due);
    if (found) return { fault: `call ${index}, ${name} ${JSON.stringify(given)}: ${found}` };
    if (name === "record") records.push(JSON.stringify(answered));
  }
  return { records };
}

for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify(outcome(JSON.parse(line))));
