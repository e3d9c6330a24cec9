"""The pages that search engines may list, and their addresses in each language."""

from collections.abc import Iterable

ARTICLES = ("how-to-play", "rules", "strategy")
LISTED = ("/", *(f"/{name}" for name in ARTICLES), "/teachers")


def addresses_of(path: str, languages: Iterable[str]) -> dict[str, str]:
    """By `hreflang`. The plain address follows the browser's language."""
    return {code: f"/{code}{path}" for code in languages} | {"x-default": path}
