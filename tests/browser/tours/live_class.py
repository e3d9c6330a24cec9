"""A live class: a pupil's way in, the teacher's view and the projector."""

from random import Random

from playwright.sync_api import expect

from tests.browser.tours import other_device
from tests.kit.classes import LiveClass
from tests.kit.visitor import Visitor


def a_full_class(player, server, tablets=30):
    """This browser teaches it. Every seventh tablet is stuck."""
    random = Random(1)
    with other_device(player, server) as teacher:
        live = LiveClass(teacher)
    for number in range(tablets):
        with Visitor(server.url) as tablet:
            live.join(tablet)
            live.report(tablet, "a", random.choices([4, 5, 6], k=2), help=number % 3)
            live.report(tablet, "b", [6, 2], "subtract", help=3 * (number % 7 == 0), done=False)
    return live


def a_live_class(player, server):
    player.visit("/teachers?aim=bonds").press(player.button("Open a class"))
    expect(player.page.get_by_text("No tablet has joined yet.")).to_be_visible()
    yield "class-new"
    live = a_full_class(player, server)
    player.visit(f"/class/{live.code}/teacher").unfold("Red Bear")
    yield "class-teacher"
    player.visit(f"/projectors/{live.projector}/tv")
    player.page.get_by_role("img", name="QR code").evaluate("(img) => img.decode()")
    yield "class-projector"
    player.press(player.button("6\N{NO-BREAK SPACE}−\N{NO-BREAK SPACE}2"))
    yield "class-fact"
    player.visit("/class").press(player.button(live.code[0]))
    yield "class-code"
    player.page.keyboard.type(live.code[1:])
    player.heading("Yellow Fox")
    yield "class-welcome"
    player.follow("Play")
    expect(player.page.locator(".lesson-title")).to_have_text("Yellow Fox")
    yield "class-lesson"


TOURS = [a_live_class]
