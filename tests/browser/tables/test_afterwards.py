"""Tables in My games, and a challenge with a name and a box of its own."""

from playwright.sync_api import expect

from shutbox.engine.variants import VARIANTS
from tests.browser.tours import finish_by_api, named
from tests.browser.tours.me import unfinished_tables


def test_finished_tables_stay_with_their_standings(server, arrive):
    player, seats = arrive(None), named("Ann", "Bo", "Cy")
    tables = {
        "Stake": ("chips", -1, {"format": "stake", "rounds": 2}),
        "First to a target": ("points", -1, {"format": "first-to", "limit": 20}),
        "Set rounds": ("total", 1, {"format": "rounds", "rounds": 1}),
        "Race": ("total", 1, {"format": "race"}),
    }
    games = {
        title: finish_by_api(player, server, seats=seats, variant="junior", **settings)
        for title, (_, _, settings) in tables.items()
    }
    drop_out = finish_by_api(player, server, seats=seats, format="drop-out", limit=30)
    player.visit("/me")
    rounds = player.page.locator(".past-table", has_text="Drop").locator("td:nth-last-child(2)")
    lasted = sorted((len(seat["penalties"]) for seat in drop_out["seats"]), reverse=True)
    expect(rounds).to_have_text([str(each) for each in lasted])
    for title, (field, sign, _) in tables.items():
        table = player.page.locator(".past-table", has_text=title)
        player.press(table.locator("summary"))
        ranked = sorted(games[title]["seats"], key=lambda seat: sign * seat[field])
        expect(table.locator("summary")).to_contain_text(ranked[0]["name"])
        expect(table.locator("tbody th")).to_have_text([seat["name"] for seat in ranked])
        expect(table.locator("td:last-child")).to_have_text([str(seat[field]) for seat in ranked])


def test_unfinished_tables_say_who_plays_and_whose_turn_it_is(server, arrive):
    player, wide = arrive(None), "W" * 24
    player.page.set_viewport_size({"width": 320, "height": 568})
    unfinished_tables(player, server)
    rows = player.visit("/me").page.locator(".way[href^='/games']")
    expect(rows.locator("> span")).to_have_text(
        ["Your turn", "Ann to play", f"{wide} to play", "2 seats open"]
    )
    expect(rows.locator("small")).to_contain_text(
        [f"Ann and {wide} ·", "Ann, Bo, Cy and 2 more ·", f"{wide} and Ann ·", "Ann and Computer ·"]
    )
    assert player.overflow()[0] == 0


def test_a_challenge_keeps_its_name_and_its_box_everywhere(server, arrive, ann):
    host, name = arrive("/friends/challenge"), "<i>Friday</i>"
    host.page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    picker = host.page.get_by_label("Variant")
    picker.select_option("Three down")
    offered = picker.evaluate("(select) => [...select.options].map((option) => option.value)")
    assert offered[1:] == [
        each for each in VARIANTS if ann.post("/challenges", json={"variant": each}).is_success
    ]
    host.page.get_by_label("Its name").fill(name)
    host.press(host.button("Make the link"))
    host.heading(name)
    host.heading("Three down")
    board = host.page.url
    host.press(host.button("Invite friends"))
    assert f"{name} · Three down" in host.page.evaluate("shared")

    host.follow("Play")
    host.look()
    assert host.tiles(".shut") == [1, 2, 3]

    finish_by_api(host, server, challenge=board.split("/")[-1])
    host.visit(board).press(host.button("Share"))
    assert f"challenge\n{name} · Three down" in host.page.evaluate("shared")
    host.visit("/me")
    title = f"{name} · Challenge, Medium, Three down"
    expect(host.page.locator(".way b")).to_have_text(["Puzzles", title, title])
    expect(host.page.locator("#sheet .slate")).to_have_count(
        0
    )  # one match, and on no level's own box
