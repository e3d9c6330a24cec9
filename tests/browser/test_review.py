import re

from playwright.sync_api import expect

from tests.browser.tours import finish_by_api
from tests.kit.commands import shutbox
from tests.kit.visitor import last_choice


def test_from_a_match_to_its_review_a_retry_and_the_adviser(server, arrive):
    player = arrive(None)
    game = finish_by_api(player, server, last_choice)
    review = player.context.request.get(f"/api/games/{game['id']}/review").json()
    worst = max(
        (each for each in review["decisions"] if each["seat"] == 0), key=lambda each: each["cost"]
    )
    player.open(f"/games/{game['id']}").press(player.button("Review"))
    expect(player.page.locator(".lead")).to_contain_text(
        f"your choices cost {review['seats'][0]['cost']:.1f}."
    )
    expect(player.page.locator(".chart")).to_have_count(2)
    player.press(player.button("Next"))
    expect(player.page.locator(".commentary")).to_contain_text("You shut")
    with player.page.expect_download() as download:
        player.follow("Download the record")
    assert shutbox("verify", download.value.path()).status == 0

    for choice, verdict in (
        ("chosen", f"That costs {worst['cost']:.2f}."),
        ("best", "Yes"),
    ):
        player.press(player.button("Try it again").first)
        expect(player.page.locator(".tiles :checked")).to_have_count(0)
        for tile in worst[choice]:
            player.page.get_by_role("checkbox", name=str(tile)).check()
        expect(player.page.get_by_role("status")).to_contain_text(verdict)

    player.follow("In the adviser")
    best = player.page.locator(".ranking tbody tr").first
    expect(best).to_contain_text(" + ".join(map(str, worst["best"])))
    player.page.get_by_label("Goal").select_option("Shut the box")
    expect(best).to_contain_text("%")
    player.page.reload()
    expect(best).to_have_text(re.compile("%best"))
