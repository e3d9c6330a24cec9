"""A table in each format, with real dice, a play-off and seats that are away."""

from playwright.sync_api import expect

from tests.browser.tours import (
    AWKWARD_NAMES,
    last_box,
    match_at,
    named,
    other_device,
    sit_at,
    wait_for_taps,
)

NAMES = ("Ann", "Bo", "Cy", "Di")


def leaving(*tiles):
    return {"type": "leave", "tiles": tiles}


def enter(player, *actions):
    """Acts in the game that the page is at, without the page."""
    game = player.game()
    for action in actions:
        answer = player.context.request.post(
            f"/api/games/{game['id']}/actions", data={"seq": game["seq"], **action}
        )
        assert answer.ok, answer.text()
        game = answer.json()
    return player


def online(players, format, **settings):
    """Seats each in their own browser."""
    host, *guests = players
    seats = [*named(NAMES[0]), *[{"open": True}] * len(guests)]
    table = {"format": format, "seats": seats, **settings}
    game_id = host.context.request.post("/api/games", data=table).json()["id"]
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.context.request.post(f"/api/games/{game_id}/join", data={"name": name})
    return [player.visit(f"/games/{game_id}") for player in players]


def played_off(player):
    """A tie of 5, 5 and 9, played off 20 to 17."""
    sit_at(player, "stake", named(*NAMES[:3]), rounds=1, real_dice=True)
    enter(player, leaving(5), leaving(5), leaving(9), leaving(3, 8, 9), leaving(8, 9))
    player.open(player.page.url).heading("Bo wins")
    return player


def dropped_out(player):
    """Twelve go out in one round. The later a seat, the less it leaves, and the last two tie."""
    sit_at(player, "drop-out", named(*AWKWARD_NAMES, *"FGHIJKL"), limit=5, real_dice=True)
    boxes = [(tile, 9) for tile in range(8, 0, -1)] + [(9,), (8,), (7,), (7,)]
    enter(player, *(leaving(*tiles) for tiles in boxes))
    player.open(player.page.url).heading("K and L share it")
    return player


def race_at(player, server, names, until, **settings):
    """A race on this device, played as far as a round, or to its end."""
    server.deal_from(1)
    with other_device(player, server) as same:
        game = same.start("race", seats=named(*names), **settings)
        server.play(same, game, until=lambda game: game["turn"]["round"] == until)
    return player.visit(f"/games/{game['id']}")


def reopening(game):
    return game["turn"]["seat"] == 1 and game["turn"]["dice"]


def tables(player, server):
    last_box(player, variant="unlucky-seven").press(player.button("Enter each throw"))
    player.page.keyboard.type("34")
    expect(player.button("Confirm")).to_be_enabled()
    yield "real-final"
    sit_at(player, "drop-out", named("Ann", "Bo", *AWKWARD_NAMES, *"CDEFG")).look()
    wait_for_taps(player).play(until="Bo’s turn")
    yield "table-ended"
    player.go_on()
    player.look()
    yield "table-hand-over"
    player.follow("All 12 seats")
    player.heading("The scores")
    yield "table-scores"
    sit_at(player, "stake", named("Ann", "Bo", "Cy"), variant="the-300").play(until="Shut")
    yield "table-24-tiles"
    game = match_at(player, server, 1, reopening, format="long", seats=named("Ann", "Bo"))
    player.visit(f"/games/{game['id']}").play(until="Reopen")
    player.pick(player.look()["glowing"][0])
    yield "table-reopening"
    sit_at(player, "rounds", named("Ann", "Bo"), rounds=1, real_dice=True, variant="digital")
    player.press(player.page.locator("#keypad button").nth(3))
    yield "real-faces"
    for label in ("Clear", "Result only"):
        player.press(player.button(label))
    for tile in (1, 5, 9):
        player.pick(tile)
    yield "real-left"
    for label in ("Leave these", "Bo’s turn", "None left open", "See the result"):
        player.press(player.button(label))
    player.heading("Bo wins")
    yield "table-won"
    sit_at(player, "drop-out", [*named("Ann"), {"open": True}, {"computer": "easy"}]).heading(
        "The table"
    )
    yield "lobby"


def races(player, server):
    race_at(player, server, NAMES, 3, variant="ten").look()
    yield "race-four"
    player.play(until="Shut")
    yield "race-thrown"
    player.follow("Scores")
    player.heading("The scores")
    yield "race-scores"
    race_at(player, server, NAMES[:3], 4, variant="two-rows", miss="out").look()
    yield "race-two-rows"
    race_at(player, server, [*NAMES, *AWKWARD_NAMES, *"EFG"], 3).look()
    yield "race-twelve"
    sit_at(player, "race", named(*NAMES), real_dice=True)
    expect(player.page.locator("#keypad")).to_be_visible()
    yield "race-real-dice"
    race_at(player, server, NAMES, None).look()
    yield "race-won"


def table_scores(player, server):
    played_off(player)
    yield "play-off"
    sit_at(player, "first-to", named(*NAMES), real_dice=True)
    away = [{"type": "hand-over", "seat": seat} for seat in (2, 3)]
    enter(player, *[leaving(tile, 8, 9) for tile in range(1, 5)] * 5, *away).open(player.page.url)
    expect(player.button("Take a seat back…")).to_be_visible()
    yield "first-to-away"
    player.press(player.button("Take a seat back…"))
    player.heading("The scores")
    yield "first-to-scores"
    dropped_out(player)
    yield "final-slate"
    player.follow("All 12 seats")
    player.heading("The scores")
    yield "final-scores"


TOURS = [tables, races, table_scores]
