"""Finds what would break a program that was written against an earlier release."""

import json
import re

WORDING = {"description", "summary", "title", "version"}
RESTRICTIONS = ("const", "enum", "pattern", "minimum", "maximum", "maxLength", "maxItems")


def lost(old, new, where=""):
    """Whatever is in `old`, and is missing or different in `new`."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from lost(value, new[key], f"{where}/{key}") if key in new else [f"{where}/{key}"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{where}/{index}")
    elif old != new:
        yield where


def breaks(then, now):
    """Between two descriptions: what is no longer offered, and what is newly demanded."""
    found = [f"lost {where}" for where in lost(then["offers"], now["offers"])]
    for thing, demanded in then["demands"].items():
        added = set(now["demands"].get(thing, ())) - set(demanded)
        found += [f"{thing} demands {each}" for each in sorted(added)]
    return found


def http_surface(openapi):
    """An OpenAPI document, as what it offers and what each route and request body demands."""
    schemas, demands = openapi["components"]["schemas"], {}
    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            body = route.get("requestBody", {})
            required = [each["name"] for each in route.get("parameters", ()) if each["required"]]
            demands[f"{method.upper()} {path}"] = required + ["a body"] * body.get("required", 0)
            for name in _schemas_in(body, schemas):
                demands[name] = schemas[name].get("required", [])
    # A released field that gains a restriction is a break, but a new field may come with any.
    fields = {
        f"{name}.{field}": [rule for rule in RESTRICTIONS if rule in shape]
        for name in demands.keys() & schemas.keys()
        for field, shape in schemas[name]["properties"].items()
    }
    return {"offers": _promises(openapi), "demands": demands | fields}


def _schemas_in(node, schemas):
    """The names of the schemas that part of a document refers to, however indirectly."""
    for name in set(re.findall(r"#/components/schemas/(\w+)", json.dumps(node))):
        yield name
        yield from _schemas_in(schemas[name], schemas)


def _promises(node, inside=""):
    """A document without its wording, and with its lists as sets that may grow."""
    if isinstance(node, list):
        return {json.dumps(_promises(each), sort_keys=True): True for each in node}
    if isinstance(node, dict):
        keep = (key for key in node if inside == "properties" or key not in WORDING)
        return {key: _promises(node[key], key) for key in keep}
    return node
