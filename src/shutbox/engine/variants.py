"""The named variants. Each is only a preset of settings."""

from typing import Any

VARIANTS: dict[str, dict[str, Any]] = {
    "classic": {},
    "digital": {"scoring": "digits"},
    "total-or-faces": {"cover": "faces"},
    "single-die": {"one_die": "forced"},
    "ten": {"tiles": 10},
    "full-house": {"tiles": 12},
    "junior": {"tiles": 6, "dice": 1},
    "missionary": {"scoring": "count"},
    "jackpot": {"cover": "single", "one_die": "never"},
    "two-to-go": {"first": 2},
    "three-to-go": {"first": 3},
    "three-down": {"start": (4, 5, 6, 7, 8, 9)},
    "unlucky-seven": {"bust": 7},
    "against-all-odds": {"start": (1, 3, 5, 7, 9)},
    "even-stevens": {"start": (2, 4, 6, 8)},
    "the-300": {"tiles": 24, "dice": 4, "one_die": "never"},
    "two-rows": {"rows": 2, "one_die": "low-total"},
    "take-away": {"operations": ("add", "subtract")},
    "times-tables": {"tiles": 12, "operations": ("add", "multiply")},
}
