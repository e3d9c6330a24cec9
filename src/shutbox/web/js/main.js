/** Joins the parts, and shows the screen that the address names. */

import * as boxScreen from "./box/box.js";
import { device, toSendUp } from "./box/host.js";
import { quick } from "./box/preferences.js";
import { asked, followOnFromReload, here, readdress, withQuery } from "./kit/address.js";
import { boot } from "./kit/dom.js";
import { isOurFault } from "./kit/failure.js";
import { atHand, load } from "./kit/loading.js";
import { remembered } from "./kit/memory.js";
import { tryOnce } from "./kit/requests.js";
import { arrive, fail, followLink, stages } from "./kit/router.js";
import { sheets } from "./kit/sheet.js";
import * as match from "./match/match.js";
import * as start from "./match/start.js";

followOnFromReload();
const query = asked();
if (query.has("quick")) {
  quick.set(query.get("quick") !== "0");
  // Or else a reload would undo a later change of mind.
  query.delete("quick");
  readdress(withQuery(here().pathname.replace(/^\/+/, "/"), query) + here().hash);
}

Object.assign(atHand, { "box/box": boxScreen, "match/match": match, "match/start": start });
Object.assign(stages, { box: boxScreen.box, sheets });
addEventListener("click", followLink);
addEventListener("popstate", arrive);
addEventListener("error", ({ error }) => isOurFault(error) && fail(error));
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
  else if (isOurFault(event.reason)) fail(event.reason);
});
arrive();

// Whoever has a seat in a lobby hears of its start, on any screen and after a reload.
if (remembered("awaited", "").get())
  load("lobby/reminder").then(
    (reminder) => reminder.default(),
    () => {},
  );

// A page that the worker kept has yet to hear from the server, which may be upgraded or away.
if (navigator.serviceWorker?.controller) tryOnce("GET", "/health");
if (toSendUp.get())
  load("box/uploads").then(
    ({ keepSendingUp }) => keepSendingUp(),
    () => {},
  );

// With no service worker to keep its files, the device must get them while it can.
if (!navigator.serviceWorker) addEventListener("load", () => device().catch(() => {}));

const keeper = boot.site ? "worker.js?site" : "/worker.js";
for (const moment of ["load", "online"])
  addEventListener(moment, () => navigator.serviceWorker?.register(keeper).catch(() => {}));
