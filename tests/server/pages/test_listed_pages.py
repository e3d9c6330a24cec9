"""What a search engine finds, and what another site may put in a frame."""

import re
from xml.etree import ElementTree

import pytest

from shutbox import Rules, solve
from tests.kit.commands import shutbox, wrong_call

LANGUAGES = ("de", "en", "es", "fr")
PATHS = ("/", "/how-to-play", "/rules", "/strategy", "/teachers")


def found(pattern, page):
    return re.findall(pattern, page.text)


def test_the_sitemap_lists_each_page_in_each_language_with_its_own_title(server, ann):
    assert f"Sitemap: {server.url}/sitemap.xml" in ann.get(f"{server.url}/robots.txt").text
    sitemap = ElementTree.fromstring(ann.get(f"{server.url}/sitemap.xml").content)
    listed = {each.text for each in sitemap.iterfind(".//{*}loc")}
    descriptions = set()
    for path in PATHS:
        versions = {code: f"{server.url}/{code}{path}" for code in LANGUAGES}
        versions["x-default"] = server.url + path
        for code, address in versions.items():
            listed.remove(address)
            page = ann.get(address, headers={"Accept-Language": "fr"})
            assert found('<html lang="(..)"', page) == [code if code in LANGUAGES else "fr"]
            assert found('rel="canonical" href="(.*?)"', page) == [address]
            assert dict(found('rel="alternate" hreflang="(.*?)" href="(.*?)"', page)) == versions
            assert ("noindex" in page.text, "Set-Cookie" in page.headers) == (False, False)
            descriptions.update(found('name="description".*?content="(.*?)"', page))
    assert (listed, len(descriptions)) == (set(), len(PATHS) * len(LANGUAGES))


@pytest.mark.parametrize(
    "path", ["/games/abc", "/de/games/abc/tv", "/challenges/abc", "/me", "/recover", "/embed"]
)
def test_any_other_page_is_kept_out_of_search_engines(server, ann, path):
    page = ann.get(server.url + path)
    assert (page.status_code, found('name="robots" content="(.*?)"', page)) == (200, ["noindex"])


def test_the_strategy_page_has_the_solvers_figures_as_each_language_writes_them(server, ann):
    left, shut = solve(Rules()).value, 100 * solve(Rules(tiles=12), "shut").value
    english, german = (ann.get(f"{server.url}/{code}/strategy").text for code in ("en", "de"))
    for figure in (f">{left:.2f}<", f">{shut:.2f}"):
        assert figure in english
        assert figure.replace(".", ",") in german


def test_only_the_embedded_pages_may_be_framed_and_they_set_no_cookie(server, ann):
    for path, framed in {
        "/embed": True,
        "/embed/learn?variant=junior": True,
        "/": False,
        "/embed/me": False,
        "/embedded": False,
        "/embed%0A": False,
        "/rules": False,
    }.items():
        headers = ann.get(server.url + path, headers={"Cookie": "language=de"}).headers
        refusals = (
            "frame-ancestors" in headers["Content-Security-Policy"],
            "X-Frame-Options" in headers,
        )
        assert refusals == (not framed, not framed), path
        assert not (framed and "Set-Cookie" in headers)


def test_an_export_writes_over_no_page_of_anothers(tmp_path):
    assert shutbox("export-site", tmp_path).status == 0
    (tmp_path / "de/rules/index.html").write_text("Schulordnung")
    wrong_call("index.html is not from Shutbox", "export-site", tmp_path)
