import assert from "node:assert/strict";
import { test } from "node:test";
import { COMPUTER, OTHER, YOU } from "./games.js";
import { LANGUAGES, speak } from "./strings.js";

const { t } = await import("../../web/kit/text/strings.js");
const { labelOf, nameOf, subjectOf } = await import("../../web/game/seats/names.js");

const table = (...seats) => ({
  seats: seats.map((seat) => (typeof seat === "string" ? { ...OTHER, name: seat } : seat)),
});
const each = (game, call) => game.seats.map((_, seat) => call(game, seat));
const shown = (...seats) => each(table(...seats), nameOf);
const numbers = (...seats) => each(table(...seats), labelOf).map(({ number }) => number.trim());

test("names that look alike get their seats' numbers", () => {
  speak("en");
  const invisible = [..."\u200b\u200c\u200d\u2060\ufeff\u00ad\u034f\u180e\u200e\u3164\u2800"];
  for (const pair of [
    ["Ann", "Ann"],
    ...[...invisible, "\ufe0f", "\u{e0061}"].map((mark) => ["Ann", `A${mark}nn`]),
    ["Zo\u00eb", "Zoe\u0308"],
    ["\u1ec7", "e\u0302\u034f\u0323"],
    ["각", "각".normalize("NFD")],
    ["Ann Lee", "Ann  Lee"],
    ["Ann Lee", "Ann\u00a0\u2009Lee"],
    ["Ann", "Ａｎｎ"],
    ["Ann", "𝖠𝗇𝗇"],
    ["Sofia", "Soﬁa"],
    ["Ann", "ANN"],
    ["Ann", "\u0410nn"],
    ["Bo", "\u0392\u03bf"],
    ["O'Neil-Lee", "O’Neil\u2010Lee"],
    ["שרה", "שרה\u200f"],
  ]) {
    assert.deepEqual(numbers("Cy", ...pair), ["", "(2)", "(3)"], JSON.stringify(pair));
  }
});

test("names that differ get none", () => {
  const names = ["Ann", "Anna", "Ann 2", "Ann (gran)", "José", "Jose", "Анна", "Computer", "You2"];
  assert.deepEqual(shown(...names), names);
});

test("a name keeps its joiners, selectors and tags", () => {
  const england = "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}";
  for (const name of ["علی\u200cرضا", "ශ්\u200dරී", "दर्\u200dया", "👩\u200d👧", "❤\ufe0f", england]) {
    assert.equal(shown(name, "Bo")[0], `\u2068${name}\u2069`);
    assert.equal(shown(name, name)[1], `\u2068${name}\u2069 (2)`);
  }
});

test("a name that copies a numbered one is numbered in its turn", () => {
  assert.deepEqual(shown("Ann", "Ann", "Ann (2)", "Ann (2) (3)"), [
    "Ann (1)",
    "Ann (2)",
    "Ann (2) (3)",
    "Ann (2) (3) (4)",
  ]);
});

for (const language of LANGUAGES) {
  test(`nobody passes for a seat as the page labels it, in ${language}`, () => {
    speak(language);
    const [computer, number] = [{ ...COMPUTER, name: "Computer" }, 2];
    for (const [name, ...others] of [
      [t("seat.computer"), computer],
      [t("said.computer"), computer],
      [t("seat.computer.number", { number }), computer, { ...computer }],
      [t("seat.level", { name: t("seat.computer"), level: t("level.medium") }), computer],
      [t("seat.number", { number }), ""],
      [t("seat.vacant"), { ...OTHER, name: "", open: true }],
      [`${t("seat.you")}\u200b`, { ...YOU, name: "You" }],
      [t("seat.you").toLowerCase(), { ...YOU, name: "Ann" }],
      [t("seat.player"), "You"],
      ...["you", "out", "stand-in"].map((note) => [`Ann ${t(`seat.note.${note}`)}`, "Ann"]),
    ]) {
      assert.match(subjectOf(table(name, ...others), 0), / \(1\)$/, name);
    }
    assert.deepEqual(shown({ ...YOU, name: "You" }, computer), [t("seat.you"), t("seat.computer")]);
  });
}
