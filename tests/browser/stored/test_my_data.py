import json

from playwright.sync_api import expect

from shutbox.service.history import lists
from tests.browser.tours import finish_by_api, other_device
from tests.kit.visitor import accepted, last_choice, refused

# Its share sheet opens only at the second asking, as after a long wait.
INSTALLED_ON_AN_IPHONE = """
navigator.standalone = true;
let asked = 0;
navigator.share = async ({ files: [file] }) => {
  if (!asked++) throw new DOMException("", "NotAllowedError");
  window.saved = [file.name, await file.text()];
}; 0"""


def test_two_histories_are_joined_paged_and_exported(server, arrive, ann, visit, monkeypatch):
    monkeypatch.setattr(lists, "PAGE", 2)
    ann.patch("/me", json={"name": "Ann"})
    first = server.play(ann, ann.start("daily"))
    link = accepted(ann.post("/me/recovery"))
    server.now += 60
    phone = arrive("/me/data")
    second = finish_by_api(phone, server, last_choice, format="daily")
    server.now += 60
    third = finish_by_api(phone, server, level="hard")

    phone.follow("Paste a recovery link")
    phone.excuse("404")
    pasted = phone.page.get_by_label("Paste your recovery link")
    pasted.fill(link["secret"][:40])
    phone.press(phone.button("Continue"))
    expect(phone.page.locator(".problem")).to_contain_text("cut short")
    pasted.fill(f"Faded: {server.url}/recover#{link['secret']} added.")
    phone.press(phone.button("Continue"))
    sheet = phone.page.locator("#sheet")
    for said in (
        "belongs to Ann, who has 1 game",
        "with 2 games",
        "name will be Ann",
        "same Daily",
    ):
        expect(sheet).to_contain_text(said)
    phone.page.reload()
    phone.press(phone.button("Yes, join them"))
    # The one match on hard makes no chart.
    charted = phone.page.locator(".trends h2")
    expect(charted).to_have_text(["Points: Medium", "Cost of a decision: Medium"])
    expect(phone.page.get_by_text("last 2 matches of this kind")).to_be_visible()
    expect(phone.page.get_by_label("Kind of match")).to_have_count(0)

    phone.follow("All my games")
    rows = phone.page.locator("#sheet .way")
    expect(rows).to_contain_text(["Match, Hard", "unranked"])
    phone.follow("Older games")
    expect(rows).to_have_count(1)
    expect(rows).to_have_attribute("href", f"/games/{first['id']}")

    ids = [game["id"] for game in (first, second, third)]
    phone.visit("/me/data")
    with phone.page.expect_download() as download:
        phone.follow("Full copy")
    assert [each["id"] for each in json.loads(download.value.path().read_bytes())["games"]] == ids

    phone.page.evaluate(INSTALLED_ON_AN_IPHONE)
    phone.visit("/me/data").press(phone.button("Results (CSV)"))
    phone.press(phone.button("Ready. Tap to save"))
    expect(phone.button("Results (CSV)")).to_be_visible()
    name, text = phone.page.evaluate("saved")
    assert (name, [row.split(",")[0] for row in text.splitlines()[1:]]) == ("shutbox.csv", ids)

    phone.press(phone.button("Sign out my other device"))
    expect(phone.page.get_by_text("keep the new one")).to_be_visible()
    refused(ann.get("/me"), 404, "no-identity")
    refused(ann.post("/me/devices", json=link), 404, "no-such-link")
    secret = phone.page.get_by_label("Your recovery link").input_value().split("#")[1]
    assert accepted(visit().post("/me/devices", json={"secret": secret}))["name"] == "Ann"

    phone.visit(f"/games/{third['id']}/dice")
    expect(phone.button("Download the record")).to_be_visible()


def test_ones_own_link_asks_nothing_and_a_dead_one_says_so(server, arrive):
    phone = arrive("/me/data")
    with other_device(phone, server) as same:
        old, own = (accepted(same.post("/me/recovery"))["secret"] for _ in range(2))
    phone.visit(f"/recover#{own}")
    expect(phone.page.get_by_text("This is your own link")).to_be_visible()
    expect(phone.page.locator("#sheet button")).to_have_count(0)
    phone.excuse("404")
    phone.visit(f"/recover#{old}")
    expect(phone.page.locator(".problem")).to_contain_text("doesn’t work")
    expect(phone.page.get_by_label("Paste your recovery link")).to_be_visible()


def test_a_device_that_was_signed_out_never_claims_a_deletion(server, arrive, ann):
    def delete():
        phone.press(phone.button("Delete my data"))
        phone.press(phone.button("Yes, delete everything"))

    game, link = ann.start(), accepted(ann.post("/me/recovery"))
    phone = arrive(f"/recover#{link['secret']}")
    phone.press(phone.button("Use this device"))
    phone.heading("My games")
    phone.visit("/me/data")
    ann.delete("/me/devices")
    delete()
    expect(phone.page.locator(".problem")).to_contain_text("Nothing was deleted")
    phone.page.reload()
    expect(phone.page.get_by_text("The server still keeps what it played")).to_be_visible()
    delete()
    expect(phone.page.locator("#deleted")).to_have_text(
        "Your games and settings have been deleted from this browser."
    )
    assert ann.read(game) == game

    phone.visit(f"/recover#{link['secret']}").press(phone.button("Use this device"))
    phone.heading("My games")
    phone.visit("/me/data")
    delete()
    expect(phone.page.locator("#deleted")).to_contain_text("from the server")
    expect(phone.page.locator("#deleted")).to_be_focused()
    refused(ann.get("/me"), 404, "no-identity")


def test_a_match_that_never_had_its_first_throw_is_not_listed(server, arrive):
    phone = arrive("/me/data")
    with other_device(phone, server) as same:
        same.start(level="easy")
        same.act(same.start(level="hard"), type="roll")
    for path in ("/me", "/me/games"):
        phone.visit(path)
        expect(phone.page.locator("#sheet a[href^='/games/']")).to_contain_text(["Hard"])
        expect(phone.page.locator("#sheet a[href^='/games/']")).to_have_count(1)


def test_a_step_that_cannot_be_undone_offers_no_other_answer_while_it_waits(server, arrive, ann):
    ann.post("/me")
    phone = arrive("/me/data")
    finish_by_api(phone, server)
    phone.page.route("**/api/me/devices", lambda _: None)
    phone.page.route("**/api/me", lambda r: r.request.method == "DELETE" or r.continue_())
    phone.visit(f"/recover#{accepted(ann.post('/me/recovery'))['secret']}")
    phone.press(phone.button("Yes, join them"))
    expect(phone.button("No, leave them behind")).to_be_hidden()

    phone.open("/me/data").press(phone.button("Delete my data"))
    with phone.page.expect_request(lambda request: request.method == "DELETE"):
        phone.press(phone.button("Yes, delete everything"))
    expect(phone.button("Keep it")).to_be_hidden()
    phone.page.reload()
    expect(phone.page.locator("#deleted")).to_contain_text("Delete your data again to finish")
