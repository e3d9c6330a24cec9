"""The adviser's pictures of chance, and the lab."""

from playwright.sync_api import expect


def advice_and_its_grids(player, server):
    player.visit("/adviser?open=1,2,3,4,5,7&roll=3,4")
    yield "adviser"
    player.visit("/adviser?dice=4&tiles=12&open=2-5,9,12,99&roll=6,0,3,0")
    yield "adviser-four-dice"


def the_lab(player, server):
    for name, address in (("dice", "/lab"), ("race", "/lab?experiment=race")):
        player.visit(address).press(player.page.get_by_role("button", name="+100"))
        expect(player.page.locator(".count")).to_contain_text("100 ")
        yield f"lab-{name}"


TOURS = [advice_and_its_grids, the_lab]
