/** Joins the parts, and shows the screen that the address names. */

import { box } from "./box/box.js";
import { request } from "./kit/requests.js";
import { arrive, followLink, stages } from "./kit/router.js";
import { sheets } from "./kit/sheet.js";
// The first screen's own feature comes with the page.
import "./match/start.js";

Object.assign(stages, { box, sheets });
addEventListener("click", followLink);
addEventListener("popstate", arrive);
arrive();

// A page that the worker kept has yet to hear from the server, which may be upgraded or away.
if (navigator.serviceWorker?.controller) request("GET", "/health").catch(() => {});
addEventListener("load", () => navigator.serviceWorker?.register("/worker.js").catch(() => {}));
