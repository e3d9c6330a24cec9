/** Joins the parts, and shows the screen that the address names. */

import { request } from "./api.js";
import { byId } from "./dom.js";
import { pick, refresh } from "./intents.js";
import { onKey } from "./keyboard.js";
import { arrive, followLink } from "./router.js";
import { state, update, views } from "./state.js";
import { drawControls } from "./views/controls.js";
import { drawDice } from "./views/dice.js";
import { drawRack, tileAt } from "./views/rack.js";
import { drawSlate } from "./views/slate.js";
import { drawSurround } from "./views/surround.js";
import { drawVerdict } from "./views/verdict.js";

views.push(drawRack, drawDice, drawSlate, drawVerdict, drawControls, drawSurround);

byId("rack").addEventListener("click", (event) => pick(state.sitting, tileAt(event.target)));
addEventListener("keydown", onKey);
addEventListener("click", followLink);
addEventListener("popstate", arrive);
document.addEventListener("visibilitychange", () => document.hidden || refresh(state.sitting));

update(state.sitting);
arrive();

// A page that the worker kept has yet to hear from the server, which may be upgraded or away.
if (navigator.serviceWorker?.controller) request("GET", "/health").catch(() => {});
addEventListener("load", () => navigator.serviceWorker?.register("/worker.js").catch(() => {}));
