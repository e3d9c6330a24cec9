from tests.page.api_types import FILE, declarations


def test_the_pages_types_are_those_that_the_api_describes(server, ann):
    """If not, run `make types`, and tsc then shows what the page must change."""
    described = declarations(ann.get(f"{server.url}/openapi.json").json())
    assert FILE.read_text(encoding="utf-8") == described
