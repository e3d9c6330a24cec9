from playwright.sync_api import expect

from tests.browser.fitting import NEXT_FRAME
from tests.browser.keeper import Keeper
from tests.browser.tours import finish_by_api, other_device
from tests.browser.tours.club import REGULARS, a_busy_club
from tests.kit.clubs import Club, score
from tests.kit.visitor import accepted, first_choice, last_choice

SHARING = "navigator.share = async ({ text }) => { window.shared = text }"
CELLS = "(rows) => rows.map((row) => [...row.children].map((cell) => cell.firstChild?.textContent))"
# Tall letters may stand a little out of their line.
CUT = """(names) => names
  .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 4)
  .map((one) => one.textContent)"""


def table(player, caption):
    rows = player.page.get_by_role("table", name=caption).locator("tbody tr")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all(CELLS)


def shared_by(player, button):
    player.page.evaluate(f"window.shared = null; {SHARING}; 0")
    player.press(player.button(button))
    return player.page.wait_for_function("() => window.shared").json_value()


def join(player, name):
    player.press(player.button("Join the club"))
    player.page.get_by_label("Your name in the club").fill(name)
    player.press(player.button("Join"))
    expect(player.page.locator(".mine")).to_contain_text(name)
    return player


def test_a_family_through_two_weeks(server, arrive):
    ann = arrive()
    ann.follow("Friends")
    ann.follow("Clubs")
    ann.page.get_by_label("The club’s name").fill("<The Smiths>")
    ann.page.get_by_label("Your name in the club").fill("Ann")
    ann.page.keyboard.press("Enter")
    ann.heading("Don’t lose your club")
    link = shared_by(ann, "Send the link").split()[-1]
    family = {"Ann": ann} | {name: join(arrive(link), name) for name in ("Bo", "Cy", "Di")}
    family["Eve"] = arrive(link)
    scores = {name: [] for name in family}

    def play(day, *names):
        server.set_time(f"2026-06-{day}T12:00Z")
        for name in names:
            # Ann and Bo play alike, and so tie.
            choose = first_choice if name in ("Ann", "Bo") else last_choice
            game = finish_by_api(family[name], server, choose, format="daily")
            scores[name].append(game["seats"][0]["points"])

    play(15, "Ann", "Bo", "Cy", "Eve")
    play(16, "Ann", "Bo", "Di")
    play(18, "Ann", "Bo")
    join(family["Eve"], "Eve")
    for day in (19, 20, 21):
        play(day, "Ann", "Bo")
    ann.visit("/daily/today")
    expect(ann.page.get_by_role("link", name="<The Smiths>")).to_contain_text("Place 1 of 5")
    assert "/clubs/" not in shared_by(ann, "Share")
    ann.follow("<The Smiths>")
    first, best = table(ann, "The week’s table"), sum(sorted(scores["Ann"])[1:])
    assert [(row[0], row[1], row[4], row[-1]) for row in first[:2]] == [
        ("1", name, "–", f"{best:,}") for name in ("Ann", "Bo")
    ]
    expect(ann.page.locator(".mine s")).to_have_text(str(min(scores["Ann"])))
    assert {row[1]: row[-1] for row in first[2:]} == {
        n: str(scores[n][0]) for n in ("Cy", "Di", "Eve")
    }
    text = shared_by(ann, "Send the table to your chat").splitlines()
    assert (text[1], text[-1]) == (f"1. Ann: {best:,} (5 days)", link)

    play(22, "Ann", "Bo", "Cy")
    bo = family["Bo"].visit(f"{link}/members").unfold("Bo")
    bo.press(bo.button("Leave the club"))
    bo.press(bo.button("Yes, leave"))
    bo.heading("Start a club")
    play(28, "Cy")
    server.set_time("2026-06-29T12:00Z")
    cy = family["Cy"]
    cy.resume()
    expect(cy.page.locator(".card", has_text="Past winners").locator("b")).to_have_text(
        ["Cy", "Ann and Bo"]
    )
    cy.follow("The week before")
    assert [row[:2] for row in table(cy, "Won by Cy")] == [
        ["1", "Cy"],
        ["2", "Ann"],
        ["–", "Di"],
        ["–", "Eve"],
    ]
    cy.follow("The week before")
    assert table(cy, "Won by Ann and Bo") == first


def test_a_pub_through_three_nights(server, arrive, visit):
    player, names = arrive(None), ["Ann", *REGULARS.split()[:13]]
    with other_device(player, server) as ann:
        club, keeper = Club(ann).add(*names[1:-1]), Keeper(player)
        alf = club.join(visit(), claim=club.ids["Alf"])
        ann.patch(club.member("Alf"), json={"keeper": True})

        def sheet(day):
            keeper.has_sent_all()
            return {
                row["name"]: row["penalties"] for row in club.get(f"/nights/2026-06-{day}")["sheet"]
            }

        # Bea is skipped, a double tap enters one box, and Mo comes late.
        player.visit(f"{club.path}/nights")
        keeper.tick(*names[:-1])
        keeper.is_at("Round 1: Ann")
        for tile in ("1", "9"):
            player.press(player.page.get_by_role("checkbox", name=tile, exact=True))
        player.button("Enter").evaluate("(button) => { button.click(); button.click() }")
        player.button("Box shut!").evaluate("(button) => { button.click(); button.click() }")
        keeper.is_at("Round 1: Bea")
        player.press(player.button("Skip"))
        keeper.type(46)
        expect(player.page.get_by_text("Give a whole number from 0 to 45.")).to_be_visible()
        keeper.type(*range(11, 21))
        player.unfold("Who has come").page.get_by_label("Add someone by name").fill("Mo")
        player.page.keyboard.press("Enter")
        keeper.cell("Mo", 1).click()
        keeper.type(5)
        keeper.is_at("Round 2: Ann")
        first = dict(zip(names, [[10], [0], [], *([n] for n in range(11, 21)), [5]], strict=True))
        assert sheet(15) == first
        club.ids["Mo"] = club.get()["members"][-1]["id"]

        # The line drops, the page is loaded again, and meanwhile Alf enters Bea's box.
        server.set_time("2026-06-22T20:00Z")
        player.visit(f"{club.path}/nights")
        keeper.tick(*names)
        keeper.has_sent_all()
        player.excuse("ERR_FAILED", "409", "404")
        player.context.route("**/api/**", lambda route: route.abort())
        keeper.type(3, 4, 5)
        player.page.reload()
        keeper.is_at("Round 1: Col")
        keeper.type(*range(6, 17))
        expect(keeper.cell("Ann", 1)).to_have_accessible_name("Round 1: Ann, 3, not sent yet")
        expect(player.page.get_by_text("14 entries (*) are kept on this device")).to_be_visible()
        accepted(alf.put(club.cell("Bea", 1, "2026-06-22"), json={"penalty": 30}))
        club.id = accepted(alf.post(f"{club.path}/link"))["id"]
        player.context.unroute("**/api/**")
        expect(player.page.locator(".card[role=alert]")).to_contain_text(
            "You entered 5, but someone changed this cell first. It has 30."
        )
        expect(player.page).to_have_url(f"{club.path}/nights/2026-06-22")
        player.press(player.button("Keep 30"))
        assert sheet(22) == {name: [n] for n, name in enumerate(names, 3)} | {"Bea": [30]}

        # The first night is corrected two weeks later.
        server.set_time("2026-06-29T20:00Z")
        club.enter("today", **{name: [20 + n] for n, name in enumerate(names)})
        player.visit(f"{club.path}/nights/2026-06-22").follow("The night before")
        expect(keeper.cell("Alf", 1)).to_have_text("0")
        keeper.cell("Alf", 1).click()
        keeper.is_at("Round 1: Alf (was 0)")
        keeper.type(40)
        keeper.is_at("Round 2: Ann")
        assert sheet(15) == first | {"Alf": [40]}
    player.follow("Season")
    assert table(player, "Every night so far")[0] == ["1", "Ann", "3", "2", "11.0", "0", "40"]


def test_entries_are_sent_from_any_screen_when_the_page_is_next_opened(server, arrive):
    player = arrive(None)
    with other_device(player, server) as ann:
        club, keeper = Club(ann), Keeper(player.visit("/settings"))
        player.visit(f"{club.path}/nights")
        player.excuse("ERR_FAILED")
        player.context.route("**/api/clubs/**", lambda route: route.abort())
        keeper.tick("Ann")
        keeper.type(7)
        player.page.goto("about:blank")
        player.context.unroute("**/api/clubs/**")
        player.open("/")
        keeper.has_sent_all()
        assert club.table("/nights/today", "mean") == [("Ann", 7)]


def assert_whole_names(screen):
    screen.page.evaluate(NEXT_FRAME)
    # Only a name of the most and the widest letters is too much for two lines.
    names = screen.page.locator("#club-tv li bdi", has_not_text="W" * 24)
    assert names.evaluate_all(CUT) == []


def test_a_television_is_given_a_club_and_shows_thirty_to_a_room(server, arrive):
    keeper = arrive(None)
    club = a_busy_club(keeper, server)
    server.set_time("2026-06-23T20:00Z")
    screen = arrive("/tv", size=(1920, 1080))
    expect(screen.page.locator("#tv .plate")).not_to_be_empty()
    keeper.visit(f"{club.path}/seasons").follow("On a big screen")
    keeper.page.get_by_label("The code").fill(screen.page.locator("#tv .plate").inner_text())
    keeper.page.keyboard.press("Enter")
    lines = screen.page.locator("#club-tv li")
    expect(lines).to_have_count(60)
    sizes = lines.evaluate_all(
        """(lines) => lines.map((line) =>
             [parseFloat(getComputedStyle(line).fontSize), line.getBoundingClientRect().bottom])"""
    )
    assert min(size for size, _ in sizes) >= 32
    assert (max(bottom for _, bottom in sizes) < 1080, screen.overflow()) == (True, [0, 0])
    assert_whole_names(screen)

    server.set_time("2026-06-30T20:00Z")
    keeper.context.request.put(f"/api{club.cell('Alf', 1, 'today')}", data={"penalty": 3})
    screen.resume()
    expect(screen.page.locator(".slate", has_text="Tonight").locator("li")).to_have_text(
        ["1 Alf 3.0"]
    )
    assert screen.context.cookies() == []


def test_a_phone_woken_next_morning_offers_the_new_daily(server, arrive, visit):
    player = arrive(None)
    with other_device(player, server) as ann:
        club = Club(ann)
        club.join(visit(), "Bo")
        score(server, ann, 0)
    player.visit(club.path)
    expect(player.page.locator(".todays")).to_have_text("Ann 0")
    # Bo has not played, so he is not level with her.
    expect(player.page.get_by_text("Level on points")).to_have_count(0)
    server.set_time("2026-06-16T08:00Z")
    player.resume()
    expect(player.page.get_by_role("link", name="Play today’s Daily")).to_be_visible()


# Both land on the same spot at once, whatever has come to lie there.
TAP_TWICE = """(button) => {
  button.scrollIntoView({ block: "center" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2 };
  const tap = () => new MouseEvent("click", { ...at, detail: 1, bubbles: true, cancelable: true });
  for (const each of [tap(), tap()])
    document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(each);
}"""


def test_a_double_tap_neither_skips_a_player_nor_settles_two_entries(server, arrive):
    player, names = arrive(None), ("Bo", "Cy", "Di")
    with other_device(player, server) as ann:
        club, keeper = Club(ann).add(*names), Keeper(player)
        club.enter(Ann=[1])
        for name in names:
            ann.put(f"{club.path}/nights/today/players/{club.ids[name]}", json={"present": True})
        player.visit(f"{club.path}/nights")
        keeper.cell("Ann", 1).press("Enter")
        player.button("Empty").evaluate(TAP_TWICE)
        keeper.is_at("Round 1: Bo")
        keeper.has_sent_all()

        player.excuse("ERR_FAILED", "409")
        player.context.route("**/api/**", lambda route: route.abort())
        keeper.type(5, 5, 5)
        club.enter(**{name: [30] for name in names})
        player.context.unroute("**/api/**")
    cards = player.page.locator(".card[role=alert] h2")
    expect(cards).to_have_count(3)
    player.button("Keep 30").first.evaluate(TAP_TWICE)
    expect(cards).to_have_text(["Round 1: Cy", "Round 1: Di"])
    player.button("Use 5").first.press("Enter")
    expect(player.page.locator("#pad")).to_be_focused()


def test_someone_who_has_left_the_club_can_be_taken_off_tonights_sheet(server, arrive):
    player = arrive(None)
    with other_device(player, server) as ann:
        club, keeper = Club(ann).add("Bo"), Keeper(player)
        club.enter("2026-06-08", Bo=[3])
        ann.put(f"{club.path}/nights/today/players/{club.ids['Bo']}", json={"present": True})
        ann.delete(club.member("Bo"))
        player.visit(f"{club.path}/nights").unfold("Who has come")
        player.page.get_by_role("checkbox", name="Bo").click()
        keeper.has_sent_all()
        assert club.get("/nights/today")["sheet"] == []


def test_a_small_clubs_television_shows_whole_names(arrive, ann):
    club = Club(ann).add("Maximiliane Müller")
    club.enter(**{"Ann": [4], "Maximiliane Müller": [12, 13]})
    screen = arrive(f"{club.path}/tv", size=(1280, 720))
    expect(screen.page.locator("#club-tv li bdi")).to_have_count(4)
    assert_whole_names(screen)


def test_a_keeper_by_keyboard_while_others_change_the_club(server, arrive, visit):
    player = arrive(None, keyboard=True)
    page = player.page

    def row(name):
        return page.locator("summary", has_text=name)

    with other_device(player, server) as ann:
        club, keeper = Club(ann).add("Bo"), Keeper(player)
        player.visit(f"{club.path}/members").button("Send the link").focus()
        club.join(visit(), "Cy")
        ann.patch(club.path, json={"name": "The Hounds"})
        player.resume()
        player.heading("The Hounds")
        expect(player.button("Send the link")).to_be_focused()
        # Closing the club takes the invitation away, from above the switch.
        door = page.get_by_role("switch")
        page.get_by_label("Add someone by name").fill("Di")
        door.focus()
        top = door.bounding_box()["y"]
        door.press("Space")
        expect(player.button("Send the link")).to_have_count(0)
        expect(door).to_be_focused()
        assert abs(door.bounding_box()["y"] - top) < 2
        expect(page.get_by_label("Add someone by name")).to_have_value("Di")
        player.unfold("Cy").button("Make them a keeper too").press("Enter")
        expect(row("Cy keeper")).to_be_focused()

        # Once a removal is on its way, it is too late to cancel.
        player.excuse("ERR_FAILED")
        player.context.route("**/api/**", lambda route: route.abort())
        player.unfold("Cy").button("Remove from the club").press("Enter")
        player.button("Yes, remove them").press("Enter")
        expect(player.button("Cancel")).to_have_count(0)
        player.context.unroute("**/api/**")
        expect(row("Bo")).to_be_focused()

        # Names are typed faster than the line takes them.
        player.context.route("**/api/**", lambda route: route.abort())
        page.get_by_label("Add someone by name").press("Enter")
        page.keyboard.type("Ed\n")
        player.context.unroute("**/api/**")
        expect(row("only a name").locator("bdi")).to_have_text(["Bo", "Di", "Ed"])

        player.visit(f"{club.path}/nights").page.get_by_role("checkbox", name="Bo").press("Space")
        keeper.has_sent_all()
        club.enter(Bo=[3])
        player.resume()
        expect(row("Who has come")).to_be_focused()

        # Tab stops at one cell of the sheet.
        keeper.cell("Bo", 2).focus()
        for key in ("ArrowLeft", "Enter", "1", "2", "Enter"):
            page.keyboard.press(key)
        expect(keeper.cell("Bo", 1)).to_have_text("12")
        expect(page.locator(".boxes button[tabindex='0']")).to_have_count(1)
        for key in ("Shift+Tab", "Space", "Enter"):
            page.keyboard.press(key)
        keeper.has_sent_all()
        assert club.get("/nights/today")["sheet"][0]["penalties"] == [12, 9]

        player.visit(f"{club.path}/seasons").page.get_by_role("link", name="Members").focus()
        club.enter(Ann=[1])
        player.resume()
        expect(page.locator(".mine")).to_be_visible()
        expect(page.get_by_role("link", name="Members")).to_be_focused()
        ann.delete(club.path)
        player.excuse("404")
        player.resume()
        expect(page.get_by_text("There is no such club.")).to_be_visible()
