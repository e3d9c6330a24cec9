"""The sheets that explain, advise and teach."""


def sheets(player, server):
    for path in (
        "play",
        "today",
        "friends",
        "learning",
        "how-to-play",
        "strategy",
        "settings",
        "dice",
    ):
        player.visit(f"/{path}")
        yield path
    player.open("/nowhere").heading("Nothing here")
    player.excuse("404")
    yield "nowhere"


def setting_up(player, server):
    player.visit("/table").heading("Set a table")
    yield "setup"
    player.visit("/table?seats=person-hints,open,hard&variant=the-300").heading("Set a table")
    yield "setup-problem"
    player.visit("/rules").heading("All the rules")
    yield "rules"


TOURS = [setting_up, sheets]
