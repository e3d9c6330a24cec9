"""From an aim to a projector, and to paper."""

from playwright.sync_api import expect


def for_a_class(player, server):
    player.visit("/teachers?aim=bonds")
    yield "teachers"
    player.visit("/teachers?tiles=12&dice=1")
    expect(player.page.get_by_text("These rules make no game")).to_be_visible()
    yield "teachers-problem"
    player.visit("/teachers/code?aim=taking-away&pairs=1")
    player.page.get_by_role("img", name="QR code").evaluate("(img) => img.decode()")
    yield "teachers-code"
    player.visit("/teachers/box?variant=two-rows")
    yield "teachers-box"
    player.visit("/teachers/scores?variant=the-300&pairs=1")
    yield "teachers-scores"


TOURS = [for_a_class]
