import { device, isOnDevice } from "../hosts/host.js";
import { downloadLink } from "../kit/download.js";
import { t } from "../kit/text/strings.js";

/** A game's record, to download from whichever host has it. @param {string} id */
export async function recordLink(id) {
  const own = isOnDevice(id) && JSON.stringify(await (await device()).recordOf(id));
  const source = own ? new Blob([own], { type: "application/json" }) : `/api/games/${id}/record`;
  return downloadLink(t("record.download"), source, `shutbox-${id}.json`);
}
