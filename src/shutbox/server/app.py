"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from shutbox import __version__
from shutbox.server import error_replies
from shutbox.server.context import Context
from shutbox.server.limits.guards import Guards
from shutbox.server.limits.proxies import Proxies
from shutbox.server.pages import page
from shutbox.server.process import telemetry
from shutbox.server.process.chores import keep_doing
from shutbox.server.routes import (
    challenges,
    classes,
    club_scores,
    clubs,
    games,
    health,
    history,
    puzzles,
    qr_codes,
    questions,
    records,
    televisions,
    visitors,
)

RESOURCES = (
    games,
    health,
    visitors,
    history,
    records,
    challenges,
    puzzles,
    questions,
    qr_codes,
    televisions,
    clubs,
    club_scores,
    classes,
)


def create_app(context: Context) -> FastAPI:
    """The application closes the context's database and pool when it stops."""
    services, config = context.services, context.config

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = {context.streams.catch_up: 0.25, services.tidy: config.tidy_seconds}
        tasks = [asyncio.create_task(keep_doing(*each)) for each in chores.items()]
        yield
        for task in tasks:
            task.cancel()
        context.pool.close()
        services.resources.database.close()

    app = FastAPI(
        title="Shutbox",
        version=__version__,
        lifespan=lifespan,
        responses=error_replies.DESCRIBED,
        generate_unique_id_function=lambda route: route.name,
        # FastAPI's own documentation pages load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.context = context
    for resource in RESOURCES:
        app.include_router(resource.router)
    error_replies.install(app)
    page.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, context=context)
    app.add_middleware(Proxies, config=config)
    if config.metrics or config.log_requests:
        telemetry.install(app, config, services.resources)
    return app
