import pytest
from playwright.sync_api import expect

from tests.browser.tours import finish_by_api, named, other_device
from tests.browser.tours.setup import reviewed
from tests.kit.catalogues import strings
from tests.kit.visitor import first_choice


def started(player, button="Start"):
    with player.page.expect_response("**/api/games") as answer:
        player.press(player.button(button))
    player.page.wait_for_url("**/games/**")
    return answer.value.json()


def test_a_box_starts_its_usual_game_and_each_format_takes_its_setting(arrive):
    player = arrive(None)
    for box, format, tiles, rows in [
        ("Four-sided", "race", 10, 1),
        ("Two rows", "drop-out", 9, 2),
    ]:
        player.open("/table").page.get_by_role("radio", name=box).check()
        game = started(player)
        rules = game["rules"]
        assert (game["format"], rules["tiles"], rules.get("rows", 1)) == (format, tiles, rows)
        assert len(game["seats"]) == (4 if format == "race" else 2)
        # A race in which a miss only passes is not scored.
        player.visit(f"/games/{game['id']}/scores")
        expect(player.page.get_by_text(" costs ")).to_have_count(0 if format == "race" else 1)

    for seats, boxes in [("person", ["Four-sided", "Two rows"]), ("hard", ["Four-sided"])]:
        player.visit(f"/table?seats=person,{seats}")
        for box in boxes:
            player.page.get_by_role("radio", name=box).check()
        expect(player.page.locator(".seat")).to_have_count(2)

    player.open("/table?format=race&one_die=never&seats=person,open")
    expect(player.page.get_by_text("tiles that no throw fits")).to_be_visible()
    player.page.get_by_label("You are out").check()
    assert started(player, "Open the table")["miss"] == "out"

    player.open("/table?format=first-to&real_dice=1").unfold("First to a target · Real dice")
    player.page.get_by_label("Points to").fill("60")
    game = started(player)
    assert (game["limit"], game["real_dice"]) == (60, True)


def test_the_usual_table_fits_a_phone_and_has_one_control_for_each_setting(arrive):
    player = arrive(None).visit("/table")
    assert player.overflow() == [0, 0]
    expect(player.button("Start")).to_have_count(1)
    expect(player.unfold("Drop-out").page.locator("#rule-tiles")).to_be_hidden()
    variants = player.page.get_by_label("Variant", exact=True).locator("option")
    assert not {"Ten", "Full house", "Two rows"} & set(variants.all_text_contents())


def test_a_box_changes_no_game_that_was_chosen(arrive):
    player = arrive(None).visit("/table?format=race")
    for box, game in [
        ("Ten", "Race"),
        ("Twelve", "Race"),
        ("Four-sided", "Race"),
        ("Nine", "Race"),
    ]:
        player.page.get_by_role("radio", name=box).check()
        expect(player.page.locator("summary small")).to_have_text(game)
    player.visit("/table?format=stake")
    for box, game in [("Four-sided", "Race"), ("Ten", "Stake")]:
        player.page.get_by_role("radio", name=box).check()
        expect(player.page.locator("summary small")).to_have_text(game)


def test_a_double_tap_removes_one_seat(arrive):
    player = arrive(None, hurry=False).stop_the_clock()
    player.visit("/table?seats=person,person,person,person")
    cross = player.button("Remove seat 2").bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(cross["x"] + 10, cross["y"] + 10)
    player.let_pass(1000)
    expect(player.page.locator(".seat")).to_have_count(3)


def test_the_first_seat_has_its_owners_name_and_hints_are_by_seat(arrive):
    player = arrive(None)
    player.context.request.post("/api/me")
    player.context.request.patch("/api/me", data={"name": "Gran"})
    player.visit("/table").unfold("Game and house rules")
    player.page.get_by_role("checkbox", name="Seat 2").check()
    seats = [(seat["name"], seat["hints"]) for seat in started(player)["seats"]]
    assert seats == [("Gran", False), ("Player 2", True)]


def test_a_mistake_in_the_address_is_told_until_a_choice_is_made(arrive):
    page = arrive("/table?variant=junoir&real_dice=0").page
    expect(page.locator(".mistyped")).to_be_visible()
    expect(page.get_by_role("switch")).not_to_be_checked()
    page.get_by_label("Stake").check()
    expect(page.locator(".mistyped")).to_have_count(0)


def test_no_choice_is_lost_without_a_word(arrive):
    player = arrive("/table?variant=jackpott")
    page, label = player.page, lambda name: player.page.get_by_label(name, exact=True)
    expect(page.get_by_role("alert").filter(has_text="variant=jackpott")).to_be_visible()
    label("Name for seat 1").fill("Ann")
    for variant in ("Unlucky seven", "Three down", "Two to go", "Missionary", "Digital"):
        label("Variant").select_option(variant)
    expect(page.get_by_text("what you had chosen: Missionary.")).to_be_visible()
    player.press(player.button("Do without Two to go"))
    page.get_by_role("radio", name="Another size").check()
    page.locator("#rule-tiles").select_option("11")
    label("Multiply").check()
    label("Rows").select_option("2")
    beneath = page.locator(":has(#rule-rows) + .problem")
    expect(beneath).to_contain_text("Two rows have at most nine tiles")
    expect(beneath).to_be_in_viewport()
    page.get_by_role("radio", name="Twelve", exact=True).check()
    expect(player.button("Do without Three down")).to_be_visible()
    label("Out above").fill("77")

    label("Variant").select_option("Against all odds")
    expect(page.get_by_text("what you had chosen: Three down.")).to_be_visible()

    player.follow("All the rules")
    player.heading("All the rules")
    page.go_back()
    expect(label("Name for seat 1")).to_have_value("Ann")
    page.reload()
    expect(label("Out above")).to_have_value("77")
    player.open("/settings").page.get_by_label("Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    game = started(player.open("/table"), strings("de")["setup.start"])
    assert (game["seats"][0]["name"], game["limit"]) == ("Ann", 77)
    kept = {"tiles": 12, "bust": 7, "first": None, "scoring": "digits"}
    kept |= {"start": [1, 3, 5, 7, 9, 11], "operations": ["add", "multiply"]}
    assert game["rules"] == game["rules"] | kept


@pytest.mark.parametrize(
    "table", [{"format": "race"}, {"format": "race", "miss": "out"}, {"format": "first-to"}]
)
def test_the_dice_of_the_newer_formats_hold(server, arrive, table):
    player = arrive(None)
    server.deal_from(1)
    game = finish_by_api(player, server, variant="take-away", seats=named("Ann", "Bo"), **table)
    throws = sum("dice" in event for event in game["events"])
    player.open(f"/games/{game['id']}/dice")
    expect(player.page.locator(".finding:not(.bad)")).to_contain_text(str(throws))


def test_two_rows_from_the_review_to_the_adviser_and_the_lesson(server, arrive):
    player = arrive(None)
    rules = {"tiles": 6, "operations": ["add", "multiply"]}
    game = reviewed(player, server, variant="two-rows", rules=rules)
    review = player.context.request.get(f"/api/games/{game['id']}/review").json()
    worst = max(review["decisions"], key=lambda each: each["cost"])
    player.press(player.button("Try it again").first)
    expect(player.page.locator(".two-rows legend")).to_contain_text(" or ")
    for tile in worst["best"]:
        name = f"{tile}, front" if tile <= 6 else f"{tile - 6}, back"
        player.page.get_by_label(name).check()
    player.press(player.button("Shut"))
    expect(player.page.get_by_text("Yes! The best was")).to_be_visible()

    player.press(player.page.get_by_role("link", name="In the adviser").first)
    best = " + ".join(str(tile) if tile <= 6 else f"back {tile - 6}" for tile in worst["best"])
    expect(player.page.locator(".ranking tbody th").first).to_have_text(best)
    player.page.get_by_label("Goal").select_option("Shut it soonest")
    expect(player.page.locator(".ranking")).to_contain_text("Throws to go")

    player.open("/adviser?rows=2&tiles=6").page.get_by_label("4, back").uncheck()
    expect(player.page.get_by_label("3, front")).not_to_be_checked()

    server.deal_from(1)
    player.open("/learn?rows=2&operations=add,multiply").go_on()
    expect(player.button("Shut")).to_be_visible()
    player.press(player.page.get_by_role("button", name="1, front"))
    player.go_on()
    expect(player.page.locator("#lesson button")).to_have_count(2)


def test_a_review_says_what_it_leaves_out(server, arrive):
    player = arrive(None)
    with other_device(player, server) as same:
        game = same.start(format="rounds", rounds=2, real_dice=True, seats=named("Ann"))

        def choose(game):
            turn = game["turn"]
            if turn["round"] == 1:
                return {"type": "leave", "tiles": [3]}
            return first_choice(game) if turn["dice"] else {"type": "roll", "dice": [1, 1]}

        server.play(same, game, choose)
    player.open(f"/games/{game['id']}/review")
    expect(player.page.get_by_text("entered by its result, which adds 3")).to_be_visible()
