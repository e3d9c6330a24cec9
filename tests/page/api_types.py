"""Writes the page's types for the API, from its OpenAPI. `make check` runs it before tsc."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.kit.serving import Server
from tests.kit.visitor import Visitor

FILE = Path(__file__).parents[2] / "web/api.d.ts"
GENERATOR = (
    "npx --no -- openapi-typescript --root-types --root-types-no-schema-prefix"
    " --default-non-nullable=false"
)

if __name__ == "__main__":
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch, "db")) as server,
        Visitor(server.url) as visitor,
    ):
        description = visitor.get(f"{server.url}/openapi.json").json()
    schemas = json.dumps(description | {"paths": {}}).encode()
    types = subprocess.check_output(GENERATOR.split(), input=schemas)
    FILE.write_bytes(types + b"export as namespace Api;\n")
