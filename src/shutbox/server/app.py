"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from shutbox.server import error_replies
from shutbox.server.config import Config
from shutbox.server.limits.guards import Guards
from shutbox.server.limits.rate_limits import RateLimits
from shutbox.server.limits.work_pool import Workshop
from shutbox.server.pages import assets, page
from shutbox.server.process import chores, telemetry
from shutbox.server.routes import actions as action_routes
from shutbox.server.routes import challenges as challenge_routes
from shutbox.server.routes import exports as export_routes
from shutbox.server.routes import games as game_routes
from shutbox.server.routes import health as health_routes
from shutbox.server.routes import history as history_routes
from shutbox.server.routes import lab as lab_routes
from shutbox.server.routes import odds as odds_routes
from shutbox.server.routes import puzzles as puzzle_routes
from shutbox.server.routes import qr_codes as qr_routes
from shutbox.server.routes import records as record_routes
from shutbox.server.routes import tables as table_routes
from shutbox.server.routes import visitors as visitor_routes
from shutbox.server.streams import Streams
from shutbox.service.services import Services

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


def create_app(services: Services, config: Config) -> FastAPI:
    """The application closes the services' database when it stops."""
    streams, limits = Streams(services.games.seqs), RateLimits(config.rate_limit)
    workshop = Workshop(limits)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        polling = asyncio.create_task(streams.poll())
        tidying = asyncio.create_task(chores.keep_doing(services.identity_changes.finish_all))
        yield
        polling.cancel()
        tidying.cancel()
        workshop.close()
        services.resources.database.close()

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
    app.state.services, app.state.streams, app.state.config = services, streams, config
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
