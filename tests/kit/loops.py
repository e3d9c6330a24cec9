import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(coroutine):
    """As `asyncio.run`, which Playwright's own loop forbids on the tests' thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, 30)).result()
