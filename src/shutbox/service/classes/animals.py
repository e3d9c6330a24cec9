"""What tablets are called. The page has a picture of each, and its name in each language."""

_KINDS = (
    """fox bear rabbit lion dog elephant monkey penguin fish cat owl hedgehog crab octopus bird"""
)
_COLOURS = "red blue yellow white"

# In the order that they are given out.
ANIMALS = tuple(f"{colour}-{kind}" for colour in _COLOURS.split() for kind in _KINDS.split())


def name_of(animal: int) -> str:
    return ANIMALS[animal].replace("-", " ").title()
