"""Someone who keeps a club's night on the page."""

import re

from playwright.sync_api import expect


class Keeper:
    def __init__(self, player):
        self.player, self.page = player, player.page

    def tick(self, *names):
        for name in names:
            self.page.get_by_role("checkbox", name=name, exact=True).check()
        self.player.press(self.player.button("Done"))

    def is_at(self, title):
        expect(self.page.locator("#pad")).to_have_text(title)

    def type(self, *penalties):
        for penalty in penalties:
            self.page.get_by_label("Or type it").fill(str(penalty))
            self.page.keyboard.press("Enter")

    def cell(self, name, round):
        return self.page.get_by_role("button", name=re.compile(f"^Round {round}: {name}(,|$)"))

    def has_sent_all(self):
        self.page.wait_for_function(
            "() => !JSON.parse(localStorage.shutbox)['club-entries'].length"
        )
