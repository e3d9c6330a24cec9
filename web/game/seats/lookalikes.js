/** Whether a name could be taken for another, by someone who only sees them. */

/** Cyrillic and Greek capitals, each over the Latin one that it is drawn as. */
const FOREIGN = "АВЕЅІЈКМНОРСТУХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
const AS_LATIN = "ABESIJKMHOPCTYXABEZHIKMNOPTYX";

/** What is left of a name at a glance. The tray writes it in capitals. @param {string} name */
const glance = (name) =>
  name
    .replace(/[\p{DI}\p{Cf}]/gu, "")
    .normalize("NFKD")
    .replace(/[\s\u2800]/g, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\p{Pd}/gu, "-")
    .toUpperCase()
    .replace(/./g, (letter) => AS_LATIN[FOREIGN.indexOf(letter)] ?? letter);

/**
 * Whether a name looks like a label, as that is or with a seat's number or a note after it.
 * @param {string} name @param {string} label @param {string[]} notes
 */
export function passesFor(name, label, notes) {
  const [seen, other] = [glance(name), glance(label)];
  if (!seen.startsWith(other)) return false;
  const rest = seen.slice(other.length);
  return /^($|\(\d+\))/.test(rest) || notes.some((note) => rest.startsWith(glance(note)));
}
