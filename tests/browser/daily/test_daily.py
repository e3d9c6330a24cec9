import re

from playwright.sync_api import expect

from tests.browser.tours import AWKWARD_NAMES, a_crowd, finish_by_api, other_device
from tests.kit.visitor import first_choice, last_choice


def play_to_the_board(player, server, choose=first_choice):
    """The first throw and the last box on the page, and all between them without it."""
    player.play(until="Shut")
    with other_device(player, server) as same:
        server.play(same, player.game(), choose, until=lambda game: game["turn"]["round"] == 5)
    player.page.reload()
    player.play(until="Your rank")
    game = player.game()
    expect(player.page.locator("#verdict")).to_contain_text(best_moves(player, game))
    player.go_on()
    expect(player.button("Share")).to_be_visible()
    return game


def rename(player, name):
    player.page.get_by_label("Your name on the board").fill(name)
    player.press(player.button("Save"))


def best_moves(player, game):
    decisions = player.context.request.get(f"/api/games/{game['id']}/review").json()["decisions"]
    costs = [each["cost"] for each in decisions if each["seat"] == 0]
    return f"{costs.count(0)} of {len(costs)} best moves"


def first_throws(game):
    return [next(e["dice"] for e in game["events"] if e["round"] == n) for n in range(1, 6)]


def test_two_visitors_play_the_daily_meet_on_the_board_share_and_move(server, arrive):
    ann = arrive(
        timezone_id="Pacific/Kiritimati", permissions=["clipboard-read", "clipboard-write"]
    )
    ann.follow("Daily")
    ann.follow("Today’s match")
    expect(ann.status).to_contain_text("The Daily")
    assert ann.context.cookies() == []
    hers = play_to_the_board(ann, server)
    rename(ann, "")
    expect(ann.page.get_by_text("A name can’t be empty.")).to_be_visible()
    assert "422" in ann.errors.pop()
    rename(ann, "<i>Ann</i>")
    expect(ann.page.locator(".mine")).to_contain_text("<i>Ann</i>")
    expect(ann.page.get_by_text("2:00 PM your time")).to_be_visible()

    bo = arrive("/daily", timezone_id="Pacific/Pago_Pago")
    his = play_to_the_board(bo, server, last_choice)
    assert first_throws(his) == first_throws(hers)
    assert his["events"] != hers["events"]
    rename(bo, "Bo")
    expect(bo.page.get_by_role("row", name="<i>Ann</i>")).to_contain_text(
        str(hers["seats"][0]["points"])
    )
    expect(bo.page.get_by_text("Saved.")).to_be_visible()
    ann.open("/daily")
    expect(ann.page.get_by_role("row", name="Bo")).to_contain_text(str(his["seats"][0]["points"]))

    ann.press(ann.button("Share"))
    expect(ann.page.get_by_text("Copied.")).to_be_visible()
    lead = abs(hers["seats"][0]["points"] - hers["par"])
    assert re.fullmatch(
        rf"Shut the Box #1, Jun 15, 2026\n{hers['seats'][0]['points']} points\. "
        rf"({lead} points? \w+ \w+|Exactly) par\.\n{best_moves(ann, hers)}\n"
        rf"[⭐🟩🟨🟥]{{5}}\n{server.url}/daily",
        ann.page.evaluate("navigator.clipboard.readText()"),
    )

    ann.open("/me/data").press(ann.button("Make my recovery link"))
    link = ann.page.get_by_label("Your recovery link").input_value()
    fresh = arrive(link)
    fresh.press(fresh.button("Use this device"))
    expect(fresh.page.locator(".figures")).to_contain_text("1 Daily in a row")
    assert not any(link.split("#")[1] in request.url for request in fresh.requests)
    expect(fresh.open("/daily").page.locator(".mine")).to_contain_text("<i>Ann</i>")

    fresh.open("/me/data").press(fresh.button("Delete my data"))
    fresh.press(fresh.button("Yes, delete everything"))
    expect(fresh.page.get_by_text("Nothing is kept about you")).to_be_visible()
    expect(bo.open("/daily").page.locator(".standings tbody tr")).to_have_count(1)


def test_a_challenge_is_played_by_its_link(server, arrive):
    host = arrive()
    host.page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    host.follow("Friends")
    host.follow("A challenge")
    host.page.get_by_label("Hard").check()
    host.press(host.button("Make the link"))
    host.press(host.button("Invite friends"))
    link = host.page.evaluate("shared").split()[-1]
    hosts = finish_by_api(host, server, challenge=link.split("/")[-1])["seats"][0]

    friend = arrive(link)
    friend.follow("Play")
    expect(friend.status).to_contain_text("same dice as your friends")
    assert play_to_the_board(friend, server, last_choice)["level"] == "hard"
    row = friend.page.locator(".standings tbody tr:not(.mine)")
    parts = [str(100 - left) for left in hosts["penalties"]]
    parts += [f"+{hosts['bonus']}"] if hosts["bonus"] else []
    expect(row.locator(".rounds span")).to_have_text(parts)
    expect(row.locator("td").last).to_have_text(str(hosts["points"]))
    expect(host.visit(link).page.get_by_label("The link to send")).to_have_value(link)

    friend.page.evaluate("delete Navigator.prototype.clipboard; delete Navigator.prototype.share")
    friend.press(friend.button("Share"))
    expect(friend.page.get_by_label("Copy this:")).to_have_value(re.compile(f"{link}$"))


def test_only_the_server_turns_the_day(server, arrive):
    player = arrive(None, hurry=False).stop_the_clock()
    finish_by_api(player, server, format="daily")
    player.open("/daily")
    expect(player.page.get_by_role("timer")).to_have_text("Next Daily in 12:00:00")
    player.let_pass(1000)
    expect(player.page.get_by_role("timer")).to_have_text("Next Daily in 11:59:59")

    player.page.clock.fast_forward("48:00:00")
    expect(player.page.get_by_role("timer")).to_have_text("Next Daily in 12:00:00")
    expect(player.page.get_by_text("A new Daily is ready.")).to_be_hidden()

    server.set_time("2026-06-16T00:00:01Z")
    player.page.clock.fast_forward("12:00:01")
    player.follow("Play today’s Daily")
    expect(player.status).to_contain_text("The Daily")
    player.page.clock.resume()
    player.play(until="Shut")
    assert player.game()["day"] == "2026-06-16"


def test_a_closed_day_is_played_from_the_calendar(server, arrive):
    server.set_time("2026-07-02T12:00Z")
    player = arrive("/me")
    player.follow("Month before")
    player.follow("20 June")
    player.follow("Play it, unranked")
    expect(player.status).to_contain_text("just for fun")
    player.play(until="Shut")
    assert (player.game()["day"], player.game()["ranked"]) == ("2026-06-20", False)


def test_awkward_names_stay_text_and_inside_the_slate(server, arrive):
    a_crowd(server, {"format": "daily"}, AWKWARD_NAMES)
    player = arrive(None)
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.context.request.patch("/api/me", data={"name": "W" * 24})
    finish_by_api(player, server, format="daily")
    player.open("/daily/today")
    expect(player.page.locator(".standings bdi")).to_have_count(len(AWKWARD_NAMES) + 1)
    assert set(player.page.locator(".standings bdi").all_text_contents()) == set(AWKWARD_NAMES)
    cells = player.page.locator(".standings tbody td:last-child").all()
    assert len({cell.bounding_box()["x"] for cell in cells}) == 1
    assert player.overflow()[0] == 0
