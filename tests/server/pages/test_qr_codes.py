from io import BytesIO

import pytest
import segno

from tests.kit.visitor import refused


def code_for(ann, address):
    return ann.get("/class/qr", params={"address": address})


@pytest.mark.parametrize(
    "address", ["/learn", "/lab?start=1,3&one_die=high-shut", "/learn?pairs=1"]
)
def test_a_code_holds_this_servers_link(server, ann, address):
    wanted = BytesIO()
    segno.make_qr(server.url + address).save(
        wanted, kind="svg", dark="#2a170a", light="#fdf7e7", omitsize=True
    )
    answer = code_for(ann, address)
    assert (answer.headers["content-type"], answer.content) == ("image/svg+xml", wanted.getvalue())


def test_no_code_is_made_for_any_other_address(ann):
    for address in ("", "/me", "/learner", "/learn/../me", "/learn\n", "/lab?a=b c", "x/learn"):
        refused(code_for(ann, address), 422, "bad-input", "/learn or /lab")


def test_the_length_of_a_link(server, ann):
    longest = "/learn?".ljust(500 - len(server.url), "a")
    assert code_for(ann, longest).status_code == 200
    refused(code_for(ann, f"{longest}a"), 422, "bad-input", "500 characters")
