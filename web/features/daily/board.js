/** A Daily or a challenge: the player's result, and the leaderboard. */

import { bestMoves } from "../../hosts/best-moves.js";
import { onNewDay } from "../../hosts/days.js";
import { server } from "../../hosts/host.js";
import { announce } from "../../kit/announcer.js";
import { buttons, card, inColumns, link, p, pager } from "../../kit/cards/cards.js";
import { el } from "../../kit/dom.js";
import { button, outcomeLine, redraw } from "../../kit/forms/forms.js";
import { request } from "../../kit/requests/requests.js";
import { asked } from "../../kit/screens/address.js";
import { origin } from "../../kit/screens/links.js";
import { arrive, go } from "../../kit/screens/router.js";
import { linkField, reachWarning, share } from "../../kit/share.js";
import { addDays, dayName, localTime } from "../../kit/text/notation.js";
import { described, isolated, named, t } from "../../kit/text/strings.js";
import { clubPlaces } from "../../widgets/club-places.js";
import { nameField } from "../../widgets/fields/name-field.js";
import { sketch } from "../../widgets/pictures/sketch.js";
import { streakDeadline } from "../../widgets/streak.js";
import { countdown } from "./countdown.js";
import { result } from "./result.js";
import { invitationText } from "./shared-text.js";
import { spread } from "./spread.js";
import { standings } from "./standings.js";
import { watch } from "./watch.js";

const pageAsked = () => Number.parseInt(asked().get("page") ?? "", 10);

/** @param {string} kind @param {string} name @returns {Promise<Sheet>} */
export default async function boardScreen(kind, name, page = Math.max(1, pageAsked() || 1)) {
  const daily = kind === "daily";
  /** @type {[Challenge, Board, Challenge | false, MyGames | false]} */
  let [challenge, board, today, mine] = await Promise.all([
    request("GET", `/${kind}/${name}`),
    request("GET", `/${kind}/${name}/leaderboard?page=${page}`),
    daily && request("GET", "/daily/today"),
    daily && request("GET", "/me/games"),
  ]);
  if (page > board.pages) return boardScreen(kind, name, board.pages);
  const finished = page === 1 ? await finishedMatches(challenge) : [];
  const inClubs = mine && finished.length > 0 && (await clubPlaces(mine.clubs, challenge.id));
  const address = `/${kind}/${challenge.id}`;
  const current = today && today.id === challenge.id;
  const url = origin + (current ? "/daily" : address);

  const streak = current && mine ? mine.streak : 0;
  const results = finished.map((each) => {
    const title = t(each.game.ranked ? "board.first" : "board.replay");
    return result(each, challenge, { title: finished.length > 1 ? title : null, url, streak });
  });
  const cards = results.map(({ node }) => node);
  if (!cards.length) cards.push(card(null, ...invitation(challenge, address, url)));
  else if (daily && challenge.seed) {
    const resuming = finished[0].game.id !== challenge.latest_game;
    const again = t(resuming ? "board.resume" : "board.play.again");
    cards[0].append(link(again, `${address}/play`, true));
  }
  /** @param {string} to */
  const renamed = (to) => slates.querySelector(".mine bdi")?.replaceChildren(to);
  const ownName = board.me?.name ?? (challenge.hosting && challenge.host);
  if (ownName && page === 1) cards.at(-1)?.append(nameField(ownName, renamed));

  const stillOpen = !daily && !challenge.seed;
  if (finished.length && stillOpen)
    cards.push(card(t("board.others"), ...inviting(challenge, url)));

  const slates = el("div", { class: "slates" });
  function draw() {
    for (const { place } of results) place(board);
    const counted = finished.at(-1)?.game;
    redraw(slates, [counted ? spread(board, counted) : null, standings(board, challenge)]);
  }
  /** @param {Board} latest */
  function update(latest) {
    // The player has finished at another device.
    if (latest.me && !board.me) return arrive();
    const count = latest.players - board.players;
    if (count > 0) announce(t("board.more", { count }));
    board = latest;
    draw();
  }
  draw();

  return {
    title: challenge.name ? isolated(challenge.name) : t(daily ? "board.daily" : "board.challenge"),
    whileShown(signal) {
      if (today) onNewDay(today.id, () => go(current ? "/daily/today" : address, true), signal);
      watch(`${address}/leaderboard?page=${page}`, challenge, board, update, signal);
    },
    content: [
      mine && days(challenge, mine),
      inColumns(
        [
          ...(page === 1 ? [...cards, inClubs, ownBox(challenge)] : []),
          mine && streakDeadline(mine),
          today &&
            (current || today.game ? countdown(today) : link(t("board.play.today"), "/daily")),
          daily && link(t(current ? "nav.puzzles.today" : "nav.puzzles"), `/puzzles/${name}`, true),
          !daily && p(terms(challenge)),
        ],
        [slates],
      ),
    ],
  };
}

/** The latest replay, if there is one, and then the match that counts. @param {Challenge} challenge */
async function finishedMatches({ game, latest_game }) {
  const ids = [...new Set([latest_game, game])].flatMap((id) => id ?? []);
  const games = await Promise.all(ids.map((id) => server.read(id)));
  const over = games.filter((each) => each.result);
  return Promise.all(over.map(async (game) => ({ game, choices: await bestMoves(game) })));
}

/** @param {Challenge} challenge @param {MyGames} mine */
function days({ id: day, number }, { first_day, today }) {
  return pager(
    t("board.day", { number: `${number}`, day: dayName(day, { dateStyle: "long" }) }),
    [t("board.earlier"), day > first_day && `/daily/${addDays(day, -1)}`],
    [t("board.later"), day < today && `/daily/${addDays(day, 1)}`],
  );
}

/** @param {Challenge} challenge */
function ownBox({ variant, rules }) {
  if (!variant) return null;
  const picture = sketch({ tiles: rules.tiles, open: rules.start ?? undefined });
  return card(named("variant", variant), p(described("variant", variant)), picture);
}

/** @param {Challenge} challenge */
function terms({ host, seed, closes_at }) {
  const time = localTime(closes_at, { dateStyle: "medium", timeStyle: "short" });
  const closing = t(seed ? "board.closed" : "board.closes", { time });
  return host ? `${t("board.host", { name: isolated(host) })} ${closing}` : closing;
}

/** @param {Challenge} challenge @param {string} address @param {string} url */
function invitation(challenge, address, url) {
  const { day, level, seed, game, now, ends_at, hosting } = challenge;
  if (!game && !seed && now >= ends_at) return [p(t("error.day-closing"))];
  const about = p(
    t(day ? "board.about.daily" : "board.about.challenge", { level: t(`level.${level}`) }),
  );
  const play = t(game ? "board.resume" : seed ? "board.play.unranked" : "board.play");
  if (day || seed) return [about, link(play, `${address}/play`)];
  return [about, ...inviting(challenge, url, link(play, `${address}/play`, hosting))];
}

/** The ways to pass an open challenge on. @param {Challenge} challenge @param {string} url @param {Child} beside */
function inviting(challenge, url, beside = null) {
  const { hosting } = challenge;
  const line = outcomeLine();
  const invite = button(
    t("board.invite"),
    () => share(invitationText(challenge, url), line),
    !hosting,
  );
  const own = hosting ? [reachWarning(), linkField(t("board.link"), url, line)] : [];
  return [...own, buttons(invite, beside), line];
}
