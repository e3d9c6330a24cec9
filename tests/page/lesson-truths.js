// Reads games from test_lesson_lines.py, answers each throw in many ways, and checks all that is said.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { speak } from "./strings.js";

globalThis.history = {};
const module = (name) => import(`../../web/features/${name}.js`);
const coach = await module("lesson/coach");
const { coaching, ending, praise, rule, said } = await module("lesson/lines");
const { factOf, factsOf, markOf, taskOf } = await module("lesson/sums");
speak("en", "features/lesson");

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const same = (some, others) => `${[...some].sort()}` === `${[...others].sort()}`;
const numbersIn = (text) => text.match(/\d+/g).map(Number);

function evaluated(text) {
  const [a, b] = numbersIn(text);
  return { "−": a - b, "×": a * b, "÷": a / b }[/[−×÷]/.exec(text)] ?? total(numbersIn(text));
}
const holds = (fact) => new Set(fact.split("=").map(evaluated)).size === 1;

/** What must be so for each line to be true, given its values. */
function truths({ rules, dice = [], moves = [], offered = [], attempt, opening, game, told }) {
  const shown = (tiles) => tiles.map((tile) => ((tile - 1) % rules.tiles) + 1);
  const [big, small] = [Math.max(...dice), Math.min(...dice)];
  const results = {
    add: total(dice),
    subtract: big - small,
    multiply: big * small,
    divide: big / small,
  };
  const operations = dice.length === 2 ? (rules.operations ?? ["add"]) : ["add"];
  const totals = operations.map((each) => results[each]).filter((n) => n > 0 && n % 1 === 0);
  if (!totals.length && operations.includes("subtract")) totals.push(0);
  const fits = (number) => moves.some((move) => total(shown(move)) === number);
  const legal = (tiles) => moves.some((move) => same(move, tiles));
  const [made, chosen] = [total(shown(offered)), results[attempt?.operation]];
  const copies =
    rules.cover === "single"
      ? offered.length === 1 && dice.includes(made)
      : rules.cover === "faces" && same(offered, dice);
  const adds = chosen ? chosen === made : totals.includes(made);
  const count = dice.length || rules.dice;
  const answerFirst = rules.cover === "single" && rules.operations?.includes("add") === false;
  const forSeveral = answerFirst ? "answer" : rules.cover;
  const cover = count === 1 && ["single", "faces"].includes(rules.cover) ? "one" : forSeveral;
  const dodges = answerFirst && !totals.includes(made) && totals.some(fits);
  const mirrors = dice.length > 1 && same(shown(offered), dice);
  const byLuck = copies && !answerFirst && !attempt?.operation && totals.length > 1;
  const gave = adds && !mirrors && !byLuck;
  const byName = ({ tiles }) =>
    legal(tiles.map((tile) => (Number(tile) ? tile : numbersIn(tile)[0] + rules.tiles)));
  const shutAll = () => game.events.at(-1).open.length === 0;
  const isCover = (_, name) => cover === name;
  const isThrown = ({ larger, smaller }, name) =>
    operations.includes(name) &&
    totals.includes(results[name]) &&
    (name === "add" || (larger === big && smaller === small));
  return {
    rule: isCover,
    ask: isCover,
    pips: isThrown,
    model: isThrown,
    "rule.count": () => !rules.operations,
    "rule.take": () => `${rules.operations}` === "subtract",
    "rule.work": ({ signs }) => signs.match(/[+−×÷]/g).length === rules.operations.length,
    "rule.first": ({ tile }) => tile === rules.first && opening,
    "rule.bust": (values) => values.total === rules.bust,
    "rule.rows": () => rules.rows === 2,
    choose: () => totals.length > 1,
    again: () => true,
    missed: () => !legal(offered) || dodges || !adds,
    made: (values) => !adds && values.made === made && values.count === offered.length,
    "slip.wrong": () => !legal(offered) && !adds && !copies,
    "slip.copied": () => copies && dodges,
    "slip.other-sum": () => legal(offered) && chosen !== made && totals.includes(made),
    "slip.bust": (values) => values.total === total(dice) && values.total === rules.bust,
    "slip.single": () => adds && offered.length > 1 && moves.every((move) => move.length === 1),
    "slip.faces": () => adds && cover === "faces" && big > small && offered.length > 1 && !copies,
    "slip.two": () => adds && cover === "two" && offered.length > 2,
    "slip.first": ({ tile }) => opening && tile === rules.first && !offered.includes(tile),
    "slip.can": () => moves.length > 0,
    "slip.can-other": () => !fits(chosen) && totals.some(fits),
    "answer.sum": ({ fact }) =>
      holds(fact) &&
      same(numbersIn(fact).slice(0, -1), dice) &&
      totals.includes(evaluated(fact.split("=")[1])),
    "answer.die": (values) => same(dice, [values.total]),
    "answer.no-sum": () => !totals.length,
    "answer.shut": byName,
    "answer.copy": (values) => byName(values) && !totals.some(fits),
    "answer.other": ({ sum }) => !fits(chosen) && fits(evaluated(sum)),
    "answer.stop": () => !moves.length,
    none: () => !moves.length,
    right: () => legal(offered) && gave && !attempt.help,
    "right.helped": () => legal(offered) && gave && attempt.help,
    fits: () => legal(offered) && !dodges && !gave && (copies || mirrors),
    others: ({ ways }) =>
      ways
        .split(/,| or /)
        .map(numbersIn)
        .every((way) => !same(way, shown(offered)) && moves.some((move) => same(shown(move), way))),
    only: () => moves.length === 1,
    spotted: () => !told,
    tally: (values) => values.count === game.events[0].open.length - game.events.at(-1).open.length,
    shut: shutAll,
    "shut.alone": () => shutAll() && !told,
  };
}

const met = new Set();

function check(lines, context) {
  const text = said(lines);
  assert.match(text, /\S/);
  assert.doesNotMatch(text, /undefined|NaN|\{/);
  // Or it would seem to be taken from the tile that was just named.
  if (text.startsWith("Take ")) assert.ok(numbersIn(text).includes(Math.max(...context.dice)));
  const known = truths(context);
  for (const [key, values] of lines) {
    const [, family, member] = key.split(".");
    const claim = `${family}.${member}` in known ? `${family}.${member}` : family;
    met.add(claim);
    if (!known[claim](values, member))
      assert.fail(`Untrue: ${key} in "${text}" ${JSON.stringify(context)}`);
  }
}

/** Some of the choices that the rack allows: a back tile needs the one before it. */
function offers({ tiles }, open, { moves, sums }) {
  const pairs = open.flatMap((a) => open.filter((b) => b > a).map((b) => [a, b]));
  const threes = pairs.flatMap(([a, b]) => open.filter((c) => c > b).map((c) => [a, b, c]));
  const nearly = [...pairs, ...threes].filter((some) =>
    sums.some((sum) => sum.total === total(some)),
  );
  const hidden = (tile, some) =>
    tile > tiles && open.includes(2 * tiles + 1 - tile) && !some.includes(2 * tiles + 1 - tile);
  return [
    ...moves.slice(0, 4),
    ...open.slice(0, 7).map((tile) => [tile]),
    ...nearly.slice(0, 2),
    ...nearly.slice(-2),
  ].filter((some) => !some.some((tile) => hidden(tile, some)));
}

function checkPicture(sum, help) {
  const picture = coach.pictureAt(sum, help);
  if (help < coach.HELP.pips) return assert.equal(picture, null);
  const { groups, stops, crossed = 0 } = picture;
  const counted = groups
    ? [total(groups) - crossed, groups.length]
    : [stops.at(-1), stops.length - 1];
  assert.equal(counted[Number(sum.operation === "divide")], sum.total);
}

/** A fact is the sum that the tiles answer, and nothing else has a star or a number sentence. */
function checkFact({ rules, dice }, fact, offered) {
  const { text, answered, attempt } = fact;
  const numbers = offered.map((tile) => ((tile - 1) % rules.tiles) + 1);
  assert.deepEqual(attempt.answered, answered);
  assert.equal(markOf(fact), attempt.help ? "helped" : answered && "alone");
  if (!answered) return assert.ok(/^Copied [^=]+$/.test(text) && same(numbersIn(text), numbers));
  assert.ok(answered.total === total(numbers) && same(answered.numbers, dice), text);
  if (dice.length + numbers.length === 2) return assert.match(text, RegExp(`^${dice} dots?$`));
  const sides = text.split("=").map((side) => side.trim());
  assert.ok(holds(text) && new Set(sides).size === sides.length, text);
}

/** However much help there has been, a try that isn't taken changes what is said. */
function checkHeard(task, attempt, step) {
  for (const _ of Object.values(coach.HELP)) {
    const before = said(coaching(task, attempt));
    attempt = step(attempt);
    assert.notEqual(said(coaching(task, attempt)), before);
  }
}

function checkThrow(game, thrown, at) {
  const [{ rules }, moves] = [game, game.moves[at] ?? []];
  const task = taskOf(rules, thrown, moves, at === 0);
  if (rules.operations?.includes("subtract")) assert.ok(task.sums.length, "Nothing to picture.");
  const choices = offers(rules, thrown.open, task);
  for (const operation of [undefined, ...task.sums.map((sum) => sum.operation)])
    for (const help of Object.values(coach.HELP)) {
      const attempt = { help, operation };
      const context = { rules, dice: thrown.dice, moves, attempt, opening: at === 0 };
      for (const sum of task.sums) checkPicture(sum, help);
      check(coaching(task, attempt), context);
      if (moves.length) check(coaching(task, coach.afterGivingUp(task, attempt)), context);
      // Each offer is tried at one level of help, and the levels take turns.
      for (const offered of choices.filter((_, place) => (place + at) % 5 === help)) {
        const after = coach.afterOffer(task, attempt, offered);
        const fact = { ...factOf(rules, thrown, offered, operation), attempt: after };
        check(after.slip ? coaching(task, after) : praise(fact), { ...context, offered });
        if (!after.slip) checkFact(task, fact, offered);
        else if (help === coach.HELP.answer && offered.length === 1)
          checkHeard(task, attempt, (last) => coach.afterOffer(task, last, offered));
      }
      if (moves.length && !help)
        checkHeard(task, attempt, (last) => coach.afterGivingUp(task, last));
      const answer = coach.answerTo(task, attempt);
      if (answer) assert.equal(coach.slipIn(task, attempt, answer), undefined);
    }
}

for (const game of JSON.parse(readFileSync(0, "utf8"))) {
  const { rules } = game;
  const events = game.events.map((event, index) => ({ ...event, index }));
  const last = events.at(-1);
  check(rule(rules), { rules, opening: true });
  for (const event of events) if (event.dice) checkThrow(game, event, event.index);
  for (const help of [coach.HELP.none, coach.HELP.answer]) {
    const facts = factsOf(
      rules,
      events,
      events.map(() => ({ help })),
    );
    for (const { text } of facts) assert.ok(!text.includes("=") || holds(text), text);
    check(ending(last, facts, rules, { help }), { rules, dice: last.dice, game, told: help > 0 });
  }
}

const unmet = Object.keys(truths({ rules: {} })).filter((key) => !met.has(key));
assert.deepEqual(unmet, [], "These lines were never said, so were never checked.");
