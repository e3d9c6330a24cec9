"""What the server does by itself, with nobody asking."""

import asyncio
import logging
from collections.abc import Callable

from starlette.concurrency import run_in_threadpool

from shutbox.store.errors import DatabaseAwayError


async def keep_doing(chore: Callable[[], None], seconds_between: float) -> None:
    while True:
        await asyncio.sleep(seconds_between)
        try:
            await run_in_threadpool(chore)
        except DatabaseAwayError:
            pass  # requests log that
        except Exception:
            logging.getLogger("shutbox").exception("A chore failed.")
