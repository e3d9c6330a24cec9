"""Names for those who haven't chosen one, in the manner of pub signs."""

import secrets

_KINDS = """Amber Bold Bonny Brave Bright Cheery Clever Copper Crafty Dapper Gallant Gentle Golden
Hearty Honest Jolly Keen Lively Lucky Mellow Merry Nimble Noble Plucky Quiet Roving Royal Silver
Snug Steady Sunny Wise"""
_CREATURES = """Badger Bear Curlew Dolphin Dragon Falcon Ferret Finch Fox Griffin Hare Hedgehog
Heron Kestrel Lark Lion Lobster Magpie Mole Otter Owl Pelican Plover Puffin Raven Robin Salmon Seal
Squirrel Stag Swan Wren"""


def nickname() -> str:
    return " ".join(secrets.choice(words.split()) for words in (_KINDS, _CREATURES))


def could_be_generated(name: str) -> bool:
    kind, _, creature = name.partition(" ")
    return kind in _KINDS.split() and creature in _CREATURES.split()
