"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from shutbox.server import assets, chores, error_replies, page, telemetry
from shutbox.server.config import Config
from shutbox.server.guards import Guards
from shutbox.server.rate_limits import RateLimits
from shutbox.server.routes import (
    action_routes,
    challenge_routes,
    export_routes,
    game_routes,
    health_routes,
    history_routes,
    lab_routes,
    odds_routes,
    puzzle_routes,
    qr_routes,
    record_routes,
    table_routes,
    visitor_routes,
)
from shutbox.server.streams import Streams
from shutbox.server.workshop import Workshop
from shutbox.service.house import House

RESOURCES = (
    health_routes,
    action_routes,
    game_routes,
    record_routes,
    visitor_routes,
    history_routes,
    export_routes,
    table_routes,
    qr_routes,
    challenge_routes,
    puzzle_routes,
    lab_routes,
    odds_routes,
)


def create_app(house: House, config: Config) -> FastAPI:
    """The application closes the house's database when it stops."""
    streams, limits = Streams(house.games.seqs), RateLimits(config.rate_limit)
    workshop = Workshop(limits)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        polling = asyncio.create_task(streams.poll())
        tidying = asyncio.create_task(chores.keep_doing(house.identity_changes.finish_all))
        yield
        polling.cancel()
        tidying.cancel()
        workshop.close()
        house.world.database.close()

    app = FastAPI(
        title="Shutbox",
        version=version("shutbox"),
        lifespan=lifespan,
        responses=error_replies.DESCRIBED,
        generate_unique_id_function=lambda route: route.name,
        # FastAPI's own documentation pages load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.house, app.state.streams, app.state.config = house, streams, config
    app.state.limits, app.state.workshop = limits, workshop
    for resource in RESOURCES:
        app.include_router(resource.router, prefix="/api")
    error_replies.install(app)
    build = assets.current_build()
    page.install(app, build)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, config=config, limits=limits, build=build.name)
    if config.metrics or config.log_requests:
        telemetry.install(app, config)
    return app
