"""How well a computer plays. A match takes its level from its computer."""

from typing import Literal

Level = Literal["easy", "medium", "hard"]
