"""A record's events, kept small while it is read."""

import pickle
from collections.abc import Iterator

from shutbox.play.json_stream import TooBigError
from shutbox.play.report import EventReport

LARGEST_EVENTS = 64 << 20  # bytes, which is just above the longest game's


class PackedEvents:
    """As dictionaries, the events would take several times the memory."""

    def __init__(self) -> None:
        self._packed: list[bytes] = []
        self.size = 0

    def append(self, event: EventReport) -> None:
        self._packed.append(pickle.dumps(event))
        self.size += len(self._packed[-1])
        if self.size > LARGEST_EVENTS:
            raise TooBigError(f"has over {LARGEST_EVENTS >> 20} MB of events")

    def __len__(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[EventReport]:
        return map(pickle.loads, self._packed)  # only ever what `append` made
