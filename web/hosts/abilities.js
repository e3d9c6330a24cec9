/** What there is beyond this device. To know whether a screen is to be had, ask `isOffered`. */

import { boot } from "../kit/boot.js";

export const can = {
  /** A server throws the dice, so people can play from different devices. */
  playOnline: boot.hasApi,
  /** A server keeps finished games, and reviews them. Otherwise the browser has the only copies. */
  keepGames: boot.hasApi,
  /** A lesson can have an icon of its own on a home screen. */
  installLessons: !boot.embedded,
  /** A server writes each lesson's manifest. */
  askForManifests: !boot.onePage,
};

/** Whether a reload would bring the page, in any language, while the server is away. */
export const opensWithoutServer = () =>
  boot.onePage || Boolean(navigator.serviceWorker?.controller);
