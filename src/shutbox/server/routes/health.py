from shutbox.server.context import TheServices, api_router

router = api_router()


@router.get("/health")
async def health(services: TheServices) -> dict[str, str]:
    """200 while the database answers, and can be written to."""
    await services.health.check()
    return {"status": "ok"}
