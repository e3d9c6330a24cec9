"""The pages that search engines may list, and their addresses in each language."""

from collections.abc import Iterable


def listed_paths(articles: Iterable[str]) -> list[str]:
    return ["/", *(f"/{name}" for name in articles), "/teachers"]


def addresses_of(path: str, languages: Iterable[str]) -> dict[str, str]:
    """By `hreflang`. The plain address follows the browser's language."""
    return {code: f"/{code}{path}" for code in languages} | {"x-default": path}
