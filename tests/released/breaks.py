"""Finds what would break a program that was written against an earlier release."""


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
    """Each route, with the parameters that it takes and those that it demands."""
    offers, demands = {}, {}
    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            name, parameters = f"{method.upper()} {path}", route.get("parameters", ())
            offers[name] = {each["name"]: each["in"] for each in parameters}
            needs_a_body = route.get("requestBody", {}).get("required", False)
            required = [each["name"] for each in parameters if each["required"]]
            demands[name] = required + ["a body"] * needs_a_body
    return {"offers": offers, "demands": demands}
