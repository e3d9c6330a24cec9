from playwright.sync_api import expect

from tests.browser.tours import named, sit_at
from tests.browser.tours.pub import OPEN, join


def names(player):
    return player.page.locator(".lobby-seats span")


def take_a_seat(player, name):
    player.page.get_by_label("Your name").fill(name)
    player.press(player.button("Take a seat"))


def test_a_guest_joins_renames_leaves_and_is_told_when_freed(arrive, ann):
    seats, rules = [*named("Ann"), OPEN, OPEN], {"tiles": 12, "bust": 5}
    game = ann.start("stake", rounds=3, real_dice=True, seats=seats, rules=rules)
    bo = arrive(f"/games/{game['id']}")
    bo.excuse("422")
    terms = "Stake · Full house · House rules · 3 rounds · Bring real dice"
    expect(bo.page.get_by_text(terms)).to_be_visible()
    expect(bo.page.get_by_text("works only on this computer")).to_be_visible()
    take_a_seat(bo, "B" * 25)
    expect(bo.page.locator(".problem")).to_have_text("A name is at most 24 characters.")
    take_a_seat(bo, "Bp")
    expect(bo.page.locator(".problem")).to_have_count(0)

    bo.press(bo.button("Rename Bp"))
    bo.page.keyboard.press("Escape")
    expect(bo.page.get_by_label("New name")).to_be_hidden()
    bo.press(bo.button("Rename Bp"))
    bo.page.get_by_label("New name").fill("Bob")
    bo.page.evaluate("window.fetch = () => new Promise(() => {}); 0")  # as a page that is closing
    bo.page.reload()
    expect(names(bo)).to_contain_text(["Bob (you)"])
    bo.page.get_by_label("New name").fill("Bo")
    bo.page.keyboard.press("Enter")
    expect(names(bo)).to_have_text(["Ann", "Bo (you)", "An open seat…"])
    expect(bo.button("Rename Bo")).to_be_focused()
    expect(bo.button("Free seat: Ann")).to_have_count(0)

    bo.press(bo.button("Leave: Bo"))
    expect(bo.button("Take a seat")).to_be_visible()
    expect(bo.page.locator(".problem")).to_have_count(0)

    take_a_seat(bo, "Bo")
    expect(bo.button("Leave: Bo")).to_be_visible()
    ann.act(ann.read(game), type="vacate", seat=1)
    expect(bo.page.locator(".problem")).to_have_text("Your seat has been freed.")

    take_a_seat(bo, "Bo")
    expect(bo.page.locator(".problem")).to_have_count(0)
    bo.follow("Back to the box")
    ann.act(ann.read(game), type="vacate", seat=1)
    expect(bo.page.locator("#reminder")).to_have_text("Your seat at the table has been freed.")


def test_a_second_tap_frees_neither_the_next_seat_nor_a_newcomer(arrive, visit):
    host = arrive(None, hurry=False).stop_the_clock()
    sit_at(host, "race", [*named("Ann"), *[OPEN] * 3], miss="out")
    expect(host.page.get_by_text("Race · If nothing fits: You are out")).to_be_visible()
    game_id = host.game()["id"]
    for name in ("Bo", "Cy"):
        join(visit(), game_id, name)
    expect(names(host)).to_contain_text(["Bo", "Cy"])
    host.let_pass(1000)

    free = host.button("Free seat: Bo")
    free.scroll_into_view_if_needed()
    place = free.bounding_box()

    def tap():
        host.page.touchscreen.tap(place["x"] + 20, place["y"] + 20)

    tap()
    expect(free).to_have_count(0)
    tap()
    join(visit(), game_id, "Dee")
    expect(host.button("Free seat: Dee")).to_be_disabled()
    tap()
    host.press(host.button("Start without the rest"))
    expect(host.main).to_be_visible()
    assert [seat["name"] for seat in host.game()["seats"]] == ["Ann", "Dee", "Cy"]


def test_a_host_who_wanders_off_is_told_of_the_start_even_after_a_reload(arrive, ann):
    host = sit_at(arrive(None), "rounds", [*named("Cy"), OPEN])
    game_id, strip = host.game()["id"], host.page.locator("#reminder")
    host.follow("Back to the box")
    expect(strip).to_have_text("Your table is waiting: 1 of 2 are seated.")
    host.look()
    assert host.overflow() == [0, 0]
    host.page.set_viewport_size({"width": 320, "height": 568})
    sit_at(host, "rounds", named("Di", "Ed", "Flo"), real_dice=True)
    expect(host.page.locator("#keypad")).to_be_visible()
    expect(strip).to_be_visible()
    assert host.overflow() == [0, 0]
    host.follow("Your table is waiting")
    host.heading("The table")
    expect(strip).to_have_count(0)

    host.open("/settings")
    host.press(host.button("Hide this"))
    expect(strip).to_have_count(0)
    join(ann, game_id, "Ann")
    host.follow("Your table has started")
    expect(host.main).to_have_text("Roll")
    assert host.game()["id"] == game_id
    expect(strip).to_have_count(0)


def test_whoever_is_left_without_a_seat_is_told_why(arrive, ann, visit):
    cy = arrive(None, size=(320, 568), hurry=False).stop_the_clock()
    cy.excuse("409")
    game = ann.start("rounds", seats=[*named("W" * 24), OPEN])
    cy.visit(f"/games/{game['id']}")
    assert cy.overflow()[0] == 0

    def overtaken(route):
        join(visit(), game["id"], "Bo")
        route.continue_()

    cy.page.route("**/join", overtaken)
    take_a_seat(cy, "Cy")
    expect(cy.page.locator("#table #notice")).to_contain_text("Someone else took the last seat.")

    game = ann.start("rounds", seats=[*named("Ann", "Bo"), OPEN])
    cy.visit(f"/games/{game['id']}")
    ann.act(game, type="start")
    expect(cy.page.locator("#table #notice")).to_contain_text("The table has started without you.")
