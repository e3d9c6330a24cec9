"""The `shutbox` command, with one empty route added to compare with."""

from fastapi import Response

from shutbox.cli import main
from shutbox.server.routes import health


@health.router.get("/empty")
async def empty() -> Response:
    return Response(b"{}", media_type="application/json")


if __name__ == "__main__":
    main()
