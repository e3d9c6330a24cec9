from shutbox.server.limits.clients import Client


def client(cookie="", address="127.0.0.1"):
    return Client(("visitor", cookie) if cookie else ("strangers", address), ("address", address))
