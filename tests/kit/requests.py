from starlette.requests import Request


def request_from(cookie="", address="127.0.0.1"):
    """As much of a request as says who sent it."""
    headers = [(b"cookie", f"shutbox={cookie}".encode())] if cookie else []
    return Request({"type": "http", "headers": headers, "client": (address, 1)})
