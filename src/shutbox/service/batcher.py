"""Lets many requests share one statement, and so one round trip and one commit."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from shutbox.store.errors import DatabaseAwayError

Question = TypeVar("Question")
Answer = TypeVar("Answer")

MOST_AT_ONCE = 100


class Batcher(Generic[Question, Answer]):
    """A question goes at once if none is under way. Those that come meanwhile go next, together."""

    def __init__(self, answer_all: Callable[[list[Question]], Awaitable[Sequence[Answer]]]) -> None:
        self._answer_all = answer_all
        self._waiting: list[tuple[Question, asyncio.Future[Answer]]] = []
        self._asking: asyncio.Task[None] | None = None

    async def ask(self, question: Question) -> Answer:
        answer = asyncio.Future[Answer]()
        self._waiting.append((question, answer))
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._ask_all())
        return await answer

    async def _ask_all(self) -> None:
        while self._waiting:
            asked, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
            try:
                answers = await self._answer_all([question for question, _ in asked])
            except Exception as error:
                # In an outage those who are waiting fail too, instead of waiting out a second try.
                if isinstance(error, DatabaseAwayError):
                    asked, self._waiting = asked + self._waiting, []
                for _, waiter in asked:
                    if not waiter.cancelled():
                        waiter.set_exception(error)
            else:
                for (_, waiter), answer in zip(asked, answers, strict=True):
                    if not waiter.cancelled():
                        waiter.set_result(answer)
