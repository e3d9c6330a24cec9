import re

import httpx
import pytest

from shutbox.server.pages.build import current_build
from tests.kit.serving import Server
from tests.kit.visitor import refused


def test_every_screen_has_the_shell_and_nothing_else_does(server, ann):
    for path in ("/", "/how-to-play", "/games/abc"):
        page = ann.get(server.url + path)
        assert (page.status_code, "{{" in page.text) == (200, False)
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert ann.get(f"{server.url}/docs").status_code == 404
    refused(ann.post(f"{server.url}/"), 405, "wrong-method")


def test_files_are_kept_for_good_under_a_fingerprint(server, ann):
    for path in re.findall(r'="(/static/[^"]+)"', ann.get(server.url).text):
        assert "immutable" in ann.get(server.url + path).headers["Cache-Control"]
    refused(ann.get(f"{server.url}/static/older/main.js"), 404, "no-such-route")


def test_the_api_describes_itself_and_its_one_error_shape(server, ann):
    description = ann.get(f"{server.url}/openapi.json").json()
    assert "/api/games/{id}/actions" in description["paths"]
    assert "ErrorView" in description["components"]["schemas"]
    assert "HTTPValidationError" not in description["components"]["schemas"]


def test_links_unfurl_with_a_title_and_a_picture(server, ann):
    for path, title in [("/daily", "the Daily"), ("/challenges/abc", "challenged"), ("/", "Shut")]:
        tags = dict(
            re.findall(r'property="og:(\w+)" content="(.*?)"', ann.get(server.url + path).text)
        )
        assert title in tags["title"]
        assert tags["image"].startswith(server.url)
        assert ann.get(tags["image"]).headers["Content-Type"] == "image/jpeg"


@pytest.mark.parametrize(
    "pasted",
    ["/daily/", "/DAILY", "/daily//", "/daily.", "/daily%20", "/games/abc),", "/index.html"],
)
def test_an_address_is_found_as_people_paste_it(server, ann, pasted):
    assert ann.get(server.url + pasted).status_code == 200
    assert ann.get(f"{server.url}/x{pasted}").status_code == 404


def test_a_chosen_language_is_renewed_by_the_server_in_an_answer_that_is_not_shared(server, ann):
    page = ann.get(f"{server.url}/settings", headers={"Cookie": "language=fr"})
    assert '<html lang="fr"' in page.text
    # Not HttpOnly, or the page could never choose another.
    assert page.headers["Set-Cookie"] == "language=fr; Max-Age=34560000; Path=/; SameSite=lax"
    assert page.headers["Cache-Control"] == "private, no-cache"


def test_the_language_cookie_is_secure_under_an_https_address(new_db):
    with Server(new_db(), public_url="https://shutbox.example") as server:
        page = httpx.get(server.url, headers={"Cookie": "language=de"})
    assert page.headers["Set-Cookie"].endswith("; Secure")


def test_no_language_cookie_is_set_without_a_choice_or_beside_a_screen(server, ann):
    for path, headers in [
        ("/", {"Accept-Language": "de"}),
        ("/", {"Cookie": "language=xx"}),
        ("/", {"Cookie": "language="}),
        ("/worker.js", {"Cookie": "language=de"}),
        ("/favicon.ico", {"Cookie": "language=de"}),
    ]:
        assert "Set-Cookie" not in ann.get(server.url + path, headers=headers).headers


@pytest.mark.parametrize(
    ("accepted", "used"), [("gzip, deflate, br", "br"), ("gzip", "gzip"), ("identity", None)]
)
def test_a_file_comes_in_the_best_encoding_that_the_browser_takes(server, ann, accepted, used):
    address = f"{server.url}/{current_build().folder}/device.js"
    with ann.stream("GET", address, headers={"Accept-Encoding": accepted}) as answer:
        assert answer.headers.get("Content-Encoding") == used
        assert answer.headers["Content-Type"].startswith("text/javascript")
        size = len(b"".join(answer.iter_raw()))
    assert (size < len(current_build().files["device.js"]) / 2) == bool(used)


def test_the_licence_of_the_library_in_the_page_is_served(server, ann):
    licences = ann.get(f"{server.url}/{current_build().folder}/licences.txt").text
    assert licences.startswith("@noble/hashes")
    assert "Permission is hereby granted" in licences
