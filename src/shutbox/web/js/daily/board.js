/** A Daily or a challenge: the player's result, and the leaderboard. */

import { onNewDay } from "../box/days.js";
import { server } from "../box/host.js";
import { sketch } from "../box/sketch.js";
import { asked } from "../kit/address.js";
import { buttons, card, figure, figures, link, p, pager } from "../kit/cards.js";
import { el, origin } from "../kit/dom.js";
import { button, nameField, outcomeLine } from "../kit/forms.js";
import { addDays, dayName, localTime, percent } from "../kit/notation.js";
import { request } from "../kit/requests.js";
import { go } from "../kit/router.js";
import { linkField, share } from "../kit/share.js";
import { described, format, isolated, named, t } from "../kit/strings.js";
import { countdown } from "./countdown.js";
import { standings } from "./standings.js";

const pageAsked = () => Number.parseInt(asked().get("page") ?? "", 10);

/** @param {string} kind @param {string} name @returns {Promise<Sheet>} */
export default async function boardScreen(kind, name, page = Math.max(1, pageAsked() || 1)) {
  const daily = kind === "daily";
  /** @type {[Challenge, Board, Challenge | false, MyGames | false]} */
  const [challenge, board, today, mine] = await Promise.all([
    request("GET", `/${kind}/${name}`),
    request("GET", `/${kind}/${name}/leaderboard?page=${page}`),
    daily && request("GET", "/daily/today"),
    daily && request("GET", "/me/games"),
  ]);
  if (page > board.pages) return boardScreen(kind, name, board.pages);
  const game = challenge.game ? await server.read(challenge.game) : null;
  const address = `/${kind}/${challenge.id}`;
  const current = today && today.id === challenge.id;
  const url = origin + (current ? "/daily" : address);

  const slate = standings(board, challenge);
  /** @param {string} to */
  const renamed = (to) => slate.querySelector(".mine bdi")?.replaceChildren(to);
  const summary = game?.result
    ? card(null, ...result(game, board, challenge, url, current && mine ? mine.streak : 0))
    : card(null, ...invitation(challenge, address, url));
  if (board.me) summary.append(nameField(board.me.name, renamed));
  else if (challenge.hosting && challenge.host) summary.append(nameField(challenge.host));
  if (game?.result && daily && challenge.seed) {
    summary.append(link(t("board.play.again"), `${address}/play`, true));
  }
  return {
    title: challenge.name ? isolated(challenge.name) : t(daily ? "board.daily" : "board.challenge"),
    whileShown: (signal) =>
      today && onNewDay(today.id, () => go(current ? "/daily/today" : address, true), signal),
    content: [
      mine && days(challenge.id, mine),
      page === 1 && summary,
      page === 1 && ownBox(challenge),
      today && (current || today.game ? countdown(today) : link(t("board.play.today"), "/daily")),
      !daily && p(terms(challenge)),
      slate,
    ],
  };
}

/** @param {string} day @param {MyGames} mine */
function days(day, { first_day, today }) {
  return pager(
    dayName(day, { dateStyle: "long" }),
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

/** What sets a challenge apart in shared text, if anything does. @param {Challenge} challenge */
const distinction = ({ name, variant }) =>
  [name && isolated(name), variant && named("variant", variant)].filter(Boolean).join(" · ");

/** @param {...string} each */
const lines = (...each) => each.filter(Boolean).join("\n");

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
  const line = outcomeLine();
  const invite = button(
    t("board.invite"),
    () => share(lines(t("text.invite"), distinction(challenge), url), line),
    !hosting,
  );
  const controls = buttons(invite, link(play, `${address}/play`, hosting));
  return [about, hosting && linkField(t("board.link"), url, line), controls, line];
}

/** @param {Game} game @param {Board} board @param {Challenge} challenge
 * @param {string} url @param {number} streak */
function result(game, { me, players, percentile }, challenge, url, streak) {
  const points = game.seats[0].points ?? 0;
  const lead = points - (game.par ?? 0);
  const side = /** @type {const} */ (["below", "level", "above"])[Math.sign(lead) + 1];
  const against = t(`board.${side}`, { count: Math.abs(lead) });
  const remarks = [
    against,
    !game.ranked && t("board.unranked"),
    game.ranked && percentile !== null && t("board.ahead", { percent: percent(percentile / 100) }),
    streak && t("board.streak", { count: streak }),
  ];
  const text = lines(
    game.day ? t("text.daily", { day: dayName(game.day) }) : t("text.challenge"),
    distinction(challenge),
    t("text.score", { points, par: against }) + (game.ranked ? "" : ` ${t("text.unranked")}`),
    marks(game),
    url,
  );

  const line = outcomeLine();
  return [
    figures(
      figure(format(points), t("board.points")),
      figure(format(game.par ?? 0), t("board.par")),
      game.ranked &&
        me &&
        figure(t("board.place", { rank: me.rank }), t("board.rank", { players })),
    ),
    el("p", { class: "centred" }, remarks.filter(Boolean).join(" ")),
    el("p", { class: "centred aside" }, t("board.par.about")),
    buttons(
      button(t("board.share"), () => share(text, line)),
      link(t("board.match"), `/games/${game.id}/review`, true),
    ),
    line,
  ];
}

/** A mark for each round against the computer's, which gives away no dice. @param {Game} game */
function marks({ seats: [mine, theirs] }) {
  return mine.penalties
    .map((left, round) =>
      left ? ["🟩", "🟨", "🟥"][Math.sign(left - theirs.penalties[round]) + 1] : "⭐",
    )
    .join("");
}
