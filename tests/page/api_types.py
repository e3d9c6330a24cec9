"""Writes the page's types for the server's answers, from its OpenAPI. `make types` runs it."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from shutbox.server.pages.assets import WEB
from tests.kit.serving import Server
from tests.kit.visitor import Visitor

FILE = WEB / "js/api.d.ts"
HEADING = (
    "// The server's answers, as /openapi.json describes them. `make types` writes this file.\n"
)


def type_of(schema):
    if "$ref" in schema:
        return schema["$ref"].rsplit("/", 1)[1]
    if "anyOf" in schema:
        return " | ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(type_of, schema['prefixItems']))}]"
    if schema["type"] == "array":
        item = type_of(schema["items"])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if schema["type"] == "object":
        return f"{{ [key: string]: {type_of(schema['additionalProperties'])} }}"
    return schema["type"].replace("integer", "number")


def interface(name, schema):
    required = schema.get("required", ())
    fields = "".join(
        f"    {field}{'' if field in required else '?'}: {type_of(shape)};\n"
        for field, shape in schema["properties"].items()
    )
    return f"  interface {name} {{\n{fields}  }}\n"


def names_in(node):
    return re.findall(r"#/components/schemas/([\w-]+)", json.dumps(node))


def declarations(description):
    schemas = description["components"]["schemas"]
    routes = [route for path in description["paths"].values() for route in path.values()]
    answers = list(dict.fromkeys(names_in([route["responses"] for route in routes])))
    for name in answers:
        answers += [each for each in set(names_in(schemas[name])) if each not in answers]
    body = "\n".join(interface(name, schemas[name]) for name in sorted(answers))
    return f"{HEADING}\ndeclare namespace Api {{\n{body}}}\n"


if __name__ == "__main__":
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch, "db")) as server,
        Visitor(server.url) as visitor,
    ):
        FILE.write_text(declarations(visitor.get(f"{server.url}/openapi.json").json()))
