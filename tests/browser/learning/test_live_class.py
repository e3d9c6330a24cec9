import csv
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.device import HELD
from tests.browser.player import GO_TO
from tests.browser.tours import other_device
from tests.browser.tours.lesson import offer
from tests.kit.classes import LiveClass

# A class's lesson is played on the device, so its seed is drawn there.
SEEDED = """const draw = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (bytes) =>
  location.pathname === "/learn" && bytes.length === 32 ? bytes.fill(0) : draw(bytes)"""

# All that there is to an animal on the projector, but which it is.
LOOKS = """(items) => items.map((item) =>
  [item, ...item.children].map((node) => `${node.getAttributeNames()} ${node.classList}`).join())"""


def tablet(arrive, path):
    """Its first throw is 4 and 4."""
    pupil = arrive(None)
    pupil.context.add_init_script(SEEDED)
    return pupil.open(path)


def begin(pupil, animal):
    pupil.heading(animal)
    expect(pupil.page.get_by_text("Your teacher can see your sums.")).to_be_visible()
    pupil.follow("Play")
    pupil.go_on()
    pupil.look()


def play_out(pupil):
    """Shuts the total's own tile where it can, and otherwise asks for all the help there is."""
    alone = helped = 0
    while (seen := pupil.look())["main"] != "Play again":
        if seen["main"] != "Shut":
            pupil.go_on()
            continue
        dice = re.findall(r"\d", pupil.page.locator("#lesson b").inner_text())
        if (total := sum(map(int, dice))) in pupil.tiles(":not(.shut)"):
            offer(pupil, total)
            alone += 1
            continue
        for _ in range(3):
            pupil.look()
            pupil.press(pupil.button("Help me"))
        if tiles := pupil.tiles(".answer"):
            offer(pupil, *tiles)
        else:
            pupil.press(pupil.button("I can’t go"))
        helped += 1
    return alone, helped


def test_a_class_of_thirty_from_its_opening_to_its_erasure(server, arrive, visit):
    teacher, projector = arrive("/teachers?one_die=never"), arrive("/tv", size="desktop")
    teacher.press(teacher.button("Open a class"))
    teacher.follow("On a big screen")
    expect(projector.page.locator("#tv .plate")).not_to_be_empty()
    teacher.page.get_by_label("The code").fill(projector.page.locator("#tv .plate").inner_text())
    teacher.page.keyboard.press("Enter")
    code = projector.page.locator("#projector .plate").inner_text().replace(" ", "")
    expect(teacher.page).to_have_url(f"/class/{code}/teacher")

    def row(animal):
        return teacher.page.locator(".pupils summary", has_text=animal)

    with other_device(teacher, server) as same:
        live = LiveClass(same, code)
        fox = tablet(arrive, server.services.classes.address_to_join(live.projector))
        begin(fox, "Red Fox")
        bear = tablet(arrive, "/class")
        bear.excuse("404")
        for digits in (f"{(int(code) + 1) % 10**6:06}", code):
            expect(bear.page.get_by_label("Your class’s number")).to_have_value("")
            for digit in digits:
                bear.press(bear.button(digit))
        begin(bear, "Red Bear")
        for number in range(27):
            live.join(other := visit())
            live.report(other, "a", [5, 6] if number % 2 else [6, 5], help=int(number < 9))
        late = tablet(arrive, f"/class/{code}")
        begin(late, "Blue Bird")
        expect(projector.page.locator(".animals li")).to_have_count(30)

        # The fox is stuck, through a reload of both pages, and the projector doesn't show it.
        for _ in range(3):
            offer(fox, 1)
        expect(row("Red Fox")).to_contain_text("stuck on 4 + 4")
        for each in (fox, teacher):
            each.page.reload()
        expect(fox.page.locator(".lesson-title")).to_have_text("Red Fox")
        expect(teacher.page.locator("ul.stuck")).to_have_text("Red Fox stuck on 4 + 4")
        assert len(set(projector.page.locator(".animals li").evaluate_all(LOOKS))) == 1
        offer(fox, 8)
        expect(row("Red Fox")).to_contain_text("working 1 sum, 1 with help")

        # The bear plays a whole box with no line, and reports when that is back.
        bear.excuse("ERR_FAILED")
        bear.context.route("**/api/**", lambda route: route.abort())
        alone, helped = play_out(bear)
        bear.page.reload()
        server.now += 120
        for other in (fox, late):
            other.resume()
        expect(row("Red Bear")).to_contain_text("away 0 sums")
        bear.context.unroute("**/api/**")
        expect(row("Red Bear")).to_contain_text(
            f"finished {alone + helped} sums, {helped} with help"
        )

        # A child who walks away from a throw leaves nobody stuck.
        for _ in range(2):
            late.look()
            late.press(late.button("Help me"))
        expect(row("Blue Bird")).to_contain_text("stuck")
        late.press(late.button("Next child"))
        expect(row("Blue Bird")).to_contain_text("working 1 sum, 1 with help")

    teacher.press(teacher.page.locator(".hard-fact").first.get_by_role("button"))
    projector.heading("5 + 6 = 11")
    expect(projector.page.locator(".frames .dot")).to_have_count(11)
    with teacher.page.expect_download() as download:
        teacher.press(teacher.button("Download (CSV)"))
    _, *rows = csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert rows[0] == ["Red Fox", "4 + 4 = 8", "1", "1", "3"]
    assert [sum(int(each[n]) for each in rows) for n in (2, 3)] == [
        29 + alone + helped,
        11 + helped,
    ]
    teacher.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    teacher.page.emulate_media(media="print")
    expect(teacher.page.get_by_role("row")).to_have_count(31)
    teacher.page.emulate_media(media="screen")

    for each in (fox, bear, late, projector, teacher):
        each.excuse("404")
    teacher.press(teacher.button("End the class"))
    teacher.press(teacher.button("Yes, end it and erase it"))
    projector.heading("The class has ended")
    fox.resume()
    expect(fox.page.locator("#notice")).to_contain_text("The class is over.")
    assert fox.open(fox.page.url).look()["main"] == "Roll"
    stored = server.everything_stored()
    assert {name for name, rows in stored.items() if rows} == {"challenges", "visitors", "devices"}
    assert len(stored["visitors"]) == 1
    assert not any("/records" in each.url for each in bear.requests)


def test_a_teacher_by_keyboard_while_her_other_device_changes_the_class(server, arrive, visit):
    teacher = arrive(None, keyboard=True)
    with other_device(teacher, server) as same:
        live = LiveClass(same)
        fox = tablet(arrive, "/class")
        # A wrong code is corrected while the line is down.
        fox.heading("Your class’s number")
        fox.excuse("ERR_FAILED", "404")
        fox.context.route("**/api/**", lambda route: route.abort())
        with fox.page.expect_request("**/join"):
            fox.page.keyboard.type(f"{live.code[:5]}{(int(live.code) + 1) % 10}")
        fox.page.keyboard.press("Backspace")
        fox.page.keyboard.type(live.code[5])
        fox.context.unroute("**/api/**")
        begin(fox, "Red Fox")
        live.join(bear := visit())
        live.report(bear, "a", [5, 6], help=1)
        page = teacher.visit(f"/class/{live.code}/teacher").page
        door = page.get_by_role("switch")
        same.patch(live.path, json={"open": False})
        teacher.resume()
        expect(door).not_to_be_checked()

        # The line is down while she changes her mind twice and removes a tablet.
        teacher.excuse("ERR_FAILED")
        teacher.context.route("**/api/**", lambda route: route.abort())
        for _ in range(3):
            door.press("Space")
        teacher.unfold("Red Fox").button("Remove this tablet").press("Enter")
        teacher.button("Yes, remove it").press("Enter")
        expect(teacher.button("Keep it")).to_have_count(0)
        teacher.context.unroute("**/api/**")
        expect(page.locator("summary", has_text="Red Bear")).to_be_focused()
        fox.resume()
        expect(fox.page.locator("#notice")).to_contain_text("took this tablet out of the class")

        project = page.locator(".hard-fact button")
        for _ in range(2):  # a second tap doesn't take it down again
            with page.expect_response(lambda answer: answer.request.method == "PATCH"):
                project.press("Enter")
            expect(project).to_have_attribute("aria-current", "true")
        teacher.button("Put the code back on the projector").press("Enter")
        expect(project).to_be_focused()
        expect(door).to_be_checked()
        assert live.read()["open"]

        # The projector's focus outlasts a new fact, and one that the other device puts up.
        fact = teacher.visit(f"/projectors/{live.projector}/tv").button("5 + 6")
        fact.focus()
        live.report(bear, "b", [1, 2], help=4)
        teacher.resume()
        expect(teacher.button("1 + 2")).to_be_visible()
        expect(fact).to_be_focused()
        same.patch(live.path, json={"shown": {"dice": [5, 6]}})
        teacher.resume()
        expect(teacher.button("Back")).to_be_focused()
        page.keyboard.press("Enter")
        expect(fact).to_be_focused()


def test_a_classs_lesson_has_no_review_since_it_stays_on_the_tablet(arrive, visit):
    fox = tablet(arrive, f"/class/{LiveClass(visit(), rules={'bust': 8}).code}")
    begin(fox, "Red Fox")
    [held] = fox.page.evaluate(HELD)
    assert held["summary"]["over"]
    fox.page.goto(f"/games/{held['saved']['id']}/review")
    expect(fox.page.get_by_text("It stays on this device.")).to_be_visible()
    assert not any("/records" in each.url for each in fox.requests)


def test_what_waits_is_sent_from_my_sums_and_before_another_class(arrive, visit):
    live = LiveClass(visit(), rules={"bust": 8})
    fox = tablet(arrive, f"/class/{live.code}")
    fox.excuse("ERR_FAILED")
    begin(fox, "Red Fox")

    def give_up_with_no_line():
        fox.context.route("**/api/**", lambda route: route.abort())
        fox.press(fox.button("Help me"))
        fox.press(fox.button("I can’t go"))
        fox.look()
        fox.press(fox.button("My sums"))
        fox.heading("My sums")
        address = fox.page.url
        fox.page.goto("about:blank")
        fox.context.unroute("**/api/**")
        return address

    my_sums = give_up_with_no_line()
    with fox.page.expect_response("**/tablet"):
        fox.open(my_sums)
    expect(fox.page.get_by_text("Your teacher can see these sums.")).to_be_visible()
    assert [(each["state"], each["helped"]) for each in live.read()["pupils"]] == [("finished", 1)]

    live = LiveClass(visit(), rules={"bust": 8})
    begin(fox.open(f"/class/{live.code}"), "Red Fox")
    give_up_with_no_line()
    fox.open(f"/class/{LiveClass(visit()).code}").heading("Red Fox")
    assert live.read()["pupils"][0]["helped"] == 1


def test_joining_another_class_waits_for_a_report_that_is_on_its_way(arrive, visit):
    live, held = LiveClass(visit()), []
    fact = {"dice": [4, 4], "operation": "add", "help": 1, "done": True}
    remembers = {
        "live-class": {"code": live.code, "animal": "red-fox"},
        "live-reports": {"first": fact, "second": fact},
    }
    fox = arrive(None, hurry=False, remembers=remembers).stop_the_clock()
    fox.context.request.post(f"/api{live.path}/join", data={})
    fox.context.route("**/facts/first", lambda route: held.append(route))
    with fox.page.expect_request("**/facts/first"):
        fox.open(f"/learn?class={live.code}")
    fox.page.evaluate(GO_TO, f"/class/{LiveClass(visit()).code}")
    fox.page.wait_for_timeout(500)  # time enough to join, if it didn't wait
    held[0].continue_()
    fox.heading("Red Fox")
    assert live.read()["pupils"][0]["helped"] == 2
