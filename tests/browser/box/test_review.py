import re

from playwright.sync_api import expect

from tests.browser.tours import finish_by_api, named
from tests.browser.tours.review import one_die_too_few, shut_again
from tests.kit.commands import shutbox
from tests.kit.visitor import last_choice


def test_from_a_match_to_its_review_a_retry_and_the_adviser(server, arrive):
    player = arrive(None)
    server.deal_from(1)
    game = finish_by_api(player, server, last_choice)
    review = player.context.request.get(f"/api/games/{game['id']}/review").json()
    worst = max(
        (each for each in review["decisions"] if each["seat"] == 0), key=lambda each: each["cost"]
    )
    player.open(f"/games/{game['id']}").press(player.button("Review"))
    expect(player.page.locator(".lead")).to_contain_text(
        f"your choices cost {review['seats'][0]['cost']:.1f}".removesuffix(".0") + "."
    )
    own, computer = game["seats"]
    expect(player.page.locator(".figures b")).to_have_text(
        [str(seat["points"]) for seat in game["seats"]]
    )
    expect(player.page.locator(".score-sum")).to_have_text(
        [
            re.compile(f"^500 . {own['total']} left open = {own['points']} points$"),
            re.compile(
                f"^Computer: 500 . {computer['total']} left open . 50 for the win"
                f" = {computer['points']} points$"
            ),
        ]
    )
    expect(player.page.locator(".chart")).to_have_count(2)
    player.press(player.button("Next"))
    expect(player.page.locator(".commentary")).to_contain_text("You shut")
    replay = player.page.locator(".card:has(.commentary)")
    replay.get_by_role("slider").fill(str(worst["event"] + 1))
    expect(replay).to_contain_text(" on average. " + worst["label"].title())
    player.press(replay.get_by_role("button", name="Show the answer"))
    expect(replay).to_contain_text("the best was " + " + ".join(map(str, worst["best"])))
    expect(replay.get_by_role("button", name="Show the answer")).to_be_hidden()
    with player.page.expect_download() as download:
        player.follow("Download the record")
    assert shutbox("verify", download.value.path()).status == 0

    card = player.page.locator(".mistake").first
    expect(card.locator(".badge")).to_have_text(worst["label"].title())
    refusal = {"code": "no-advice", "detail": "Not just now."}
    player.page.route(
        "**/api/advice?*", lambda route: route.fulfill(status=422, json=refusal), times=1
    )
    player.excuse("422")
    player.press(player.button("Try it again").first)
    expect(card.get_by_role("status")).to_have_text("Not just now.")

    player.press(player.button("Try it again").first)
    expect(card.locator(".retry")).to_be_visible()
    usable = card.locator("input:enabled").count()
    shut_again(player, worst["chosen"])
    expect(card.locator(".problem")).to_contain_text("more open on average. Try another.")
    expect(card.locator("input:enabled:not(:checked)")).to_have_count(usable)
    expect(card).not_to_contain_text("The best was")
    shut_again(player, worst["best"])
    expect(card.locator(".finding")).to_contain_text("Yes!")
    expect(card.locator(".finding")).to_be_focused()
    expect(card.locator(".throw-grid")).to_have_count(2)

    player.press(player.page.get_by_role("button", name="more mistakes"))
    player.page.reload()
    expect(player.page.locator(".mistake")).to_have_count(6)
    expect(card).to_contain_text("what stays open averages")
    expect(card).to_contain_text(re.compile(r"keeps the \d+.*, so a throw of \d"))
    expect(card.locator(".sketch .faces")).to_be_visible()

    player.follow("In the adviser")
    best = player.page.locator(".ranking tbody tr").first
    expect(best).to_contain_text(" + ".join(map(str, worst["best"])))
    player.page.get_by_label("Goal").select_option("Shut the box")
    expect(best).to_contain_text("%")
    player.page.reload()
    expect(best).to_have_text(re.compile("%best"))


def test_a_choice_of_dice_is_tried_again_and_counted_in_tiles(server, arrive):
    player = one_die_too_few(arrive(None), server)
    player.page.set_viewport_size({"width": 320, "height": 640})
    card = player.page.locator(".mistake")
    expect(card).to_contain_text(re.compile(r"You threw one die\. .* tiles more"))
    bottoms = card.locator(".sketch b").evaluate_all(
        "all => all.map(b => b.getBoundingClientRect().bottom)"
    )
    assert (len(bottoms), round(max(bottoms) - min(bottoms))) == (12, 0)
    player.press(player.button("Try it again"))
    player.press(player.button("one die"))
    expect(card.locator(".problem")).to_contain_text("Not one die")
    player.press(player.button("2 dice"))
    expect(card).to_contain_text("3 throws of 6 fit with one die.")
    expect(player.page.locator(".chart")).to_have_count(0)  # of one throw

    wide = finish_by_api(player, server, format="rounds", rounds=2, seats=named("W" * 24))
    player.visit(f"/games/{wide['id']}/review").heading(re.compile("W: throw by throw"))
    assert player.overflow()[0] == 0


def test_check_the_dice_says_when_a_shared_seed_is_shown(server, arrive):
    player = arrive(None)
    api = player.context.request
    challenge = api.post("/api/challenges", data={}).json()["id"]
    for path, settings, closing in (
        ("daily/today", {"format": "daily"}, "day"),
        (f"challenges/{challenge}", {"format": "match", "challenge": challenge}, "challenge"),
    ):
        game = api.post("/api/games", data=settings).json()
        player.open(f"/games/{game['id']}/dice")
        time = player.page.evaluate(
            "at => new Date(at).toLocaleString([], {dateStyle: 'long', timeStyle: 'short'})",
            api.get(f"/api/{path}").json()["closes_at"],
        )
        expect(player.page.get_by_text(f"when the {closing} closes: {time}.")).to_be_visible()
