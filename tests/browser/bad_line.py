"""What a bad line may do to a request, as handlers for Playwright's routes."""


def lose_the_answer(route):
    route.fetch()
    route.abort()


def answering(status, **reply):
    return lambda route: route.fulfill(status=status, **reply)
