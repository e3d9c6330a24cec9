import pytest
from playwright.sync_api import expect

from tests.kit.catalogues import LANGUAGES

DAY = 24 * 3600
SEND = "Send “Your turn”"
SHARES = "navigator.share = async ({ text }) => { window.shared = text }"
PLAIN_HTTP = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"


def take_turn(player):
    """From the first screen, by way of the dot."""
    player.follow("Friends: your turn at one table")
    player.heading("Your turn")
    player.check_screen()
    player.press(player.page.locator("#awaiting a"))
    expect(player.page.locator("#hand-over")).to_have_text("Your turn")
    expect(player.page.locator("#friends.dotted")).to_have_count(0)
    player.play(until=SEND)


def test_two_friends_play_over_days(server, arrive):
    ann, bo = arrive(None), arrive(None)
    ann.context.add_init_script(SHARES)
    bo.context.add_init_script(PLAIN_HTTP)
    ann.open("/table?format=rounds&rounds=2&seats=person,open")
    expect(ann.page.get_by_role("radio", name="Now")).to_be_checked()
    ann.page.get_by_label("Name for seat 1").fill("Ann")
    ann.page.get_by_role("radio", name="Over days").check()
    ann.page.reload()
    ann.press(ann.button("Open the table"))
    expect(ann.page.get_by_text("· No hurry")).to_be_visible()
    link = ann.page.get_by_label("The table’s link").input_value()
    with ann.page.expect_response("**/api/me/games"):
        ann.open()
    expect(ann.page.get_by_role("link", name="Friends", exact=True)).to_be_visible()

    server.now += DAY
    bo.open(link).page.get_by_label("Your name").fill("Bo")
    bo.press(bo.button("Take a seat"))
    expect(bo.status).to_have_text("No hurry: Ann has 3 days.")
    server.now += 2 * DAY
    bo.page.reload()
    expect(bo.status).to_have_text("No hurry: Ann has 24 hours.")
    bo.open()
    expect(bo.main).to_have_text("Roll")

    ann.resume()
    take_turn(ann)
    ann.press(ann.button(SEND))
    assert ann.page.evaluate("shared") == f"Bo, it’s your turn at Shut the Box: {link}"

    server.now += 2 * DAY
    asked = len(bo.requests)
    bo.page.reload()
    expect(bo.page.locator("#friends.dotted")).to_be_visible()
    assert {request.method for request in bo.requests[asked:]} == {"GET"}
    bo.check_screen()
    take_turn(bo)
    bo.press(bo.button(SEND))
    text = bo.page.get_by_role("dialog").get_by_role("textbox")
    expect(text).to_have_value(f"Ann, it’s your turn at Shut the Box: {link}")
    bo.check_screen()
    bo.press(bo.button("Done"))

    server.now += 3 * DAY
    bo.resume()
    expect(bo.button("Let the computer play")).to_be_enabled()
    expect(bo.button(SEND)).to_be_enabled()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_question_leaves_the_whole_form_on_a_phone(arrive, language):
    player = arrive(None, locale=language).visit("/table?seats=person,open&no_hurry=1")
    expect(player.page.locator("#when-true")).to_be_visible()
    assert player.overflow() == [0, 0]


def test_a_host_who_types_no_name_goes_by_their_nickname(arrive):
    host = arrive("/table?seats=person,open&no_hurry=1")
    expect(host.page.get_by_label("Name for seat 1")).to_have_attribute("placeholder", "Your name")
    host.press(host.button("Open the table"))
    host.heading("The table")
    name = host.context.request.get("/api/me").json()["name"]
    expect(host.page.locator(".lobby-seats span").first).to_have_text(f"{name} (you)")
