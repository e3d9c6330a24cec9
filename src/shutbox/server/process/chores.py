"""What the server does by itself, with nobody asking."""

import asyncio
import logging
from collections.abc import Callable

from starlette.concurrency import run_in_threadpool

from shutbox.store.errors import DatabaseAwayError

SECONDS_BETWEEN = 5


async def keep_doing(chore: Callable[[], None]) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN)
        try:
            await run_in_threadpool(chore)
        except DatabaseAwayError:
            pass  # requests log that
        except Exception:
            logging.getLogger("shutbox").exception("A chore failed.")
