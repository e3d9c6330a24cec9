/** Joins the parts, and shows the screen that the address names. */

import { speed } from "./box/preferences.js";
import { boxStage, gameAt } from "./box/screen.js";
import { mode } from "./features/match/match.js";
import start from "./features/match/start.js";
import { awaited, playsOnline, unsentEntries } from "./hosts/bookmarks.js";
import { device, toSendUp } from "./hosts/host.js";
import { boot } from "./kit/boot.js";
import { tryOnce } from "./kit/requests/requests.js";
import {
  asked,
  followOnFromReload,
  here,
  note,
  readdress,
  withQuery,
} from "./kit/screens/address.js";
import { isOurFault } from "./kit/screens/failure.js";
import { addressOfFile, features, withWordsAndStyles } from "./kit/screens/loading.js";
import { troubleWatchers } from "./kit/screens/notice.js";
import { fail, startRouter } from "./kit/screens/router.js";
import { sheetStage } from "./kit/screens/sheet.js";
import { migrateStorage } from "./shell/migrations.js";

/** For a part that the page can do without. @param {Promise<unknown>} loading */
const ifItComes = (loading) => loading.catch(() => {});

// A match comes with the page. Any other feature is fetched when it is first needed.
features.load = async (name) =>
  name === "match"
    ? { mode, start, gameAt }
    : withWordsAndStyles(import(addressOfFile(`${name}.js`)));

migrateStorage();
followOnFromReload();
const query = asked();
if (query.has("quick")) {
  speed.set(query.get("quick") === "0" ? "usual" : "quick");
  // Left in the address, it would undo a later change of speed at the next reload.
  query.delete("quick");
  readdress(withQuery(here().pathname.replace(/^\/+/, "/"), query) + here().hash);
}

addEventListener("error", ({ error }) => isOurFault(error) && fail(error));
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
  else if (isOurFault(event.reason)) fail(event.reason);
});
// A step of the history with no notes is new: a link from outside has changed what follows the #.
addEventListener("popstate", () => history.state || note({ opened: boot.onePage }));
const offline = () => features.load("offline");
troubleWatchers.add(() => ifItComes(offline().then(({ offerAnotherGame }) => offerAnotherGame())));
startRouter({
  stages: { box: boxStage, sheet: sheetStage },
  needsServer: async () => (await offline()).needsServer(),
});
document.documentElement.dataset.started = "";

// Whoever has a seat in a lobby hears of its start, on any screen and after a reload.
if (awaited.get()) ifItComes(features.load("lobby").then(({ remind }) => remind()));
// Only someone who plays online can be awaited at a table, so nobody else asks.
if (playsOnline.get()) ifItComes(features.load("lobby").then(({ watchTurns }) => watchTurns()));
if (unsentEntries.get().length)
  ifItComes(features.load("club").then(({ sendEntries }) => sendEntries()));

// This page may be the service worker's copy, so find out if the server is upgraded or away.
if (navigator.serviceWorker?.controller) tryOnce("GET", "/health");
if (toSendUp.get()) ifItComes(device().then(({ keepSendingUp }) => keepSendingUp()));

// With no service worker to keep its files, the device must get them while it can.
if (!navigator.serviceWorker || boot.embedded)
  addEventListener("load", () => ifItComes(Promise.all([device(), offline()])));

const serviceWorker = boot.onePage ? "worker.js?site" : "/worker.js";
for (const moment of boot.embedded ? [] : ["load", "online"])
  addEventListener(moment, () => navigator.serviceWorker?.register(serviceWorker).catch(() => {}));
