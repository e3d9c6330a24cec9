"""Requests that are understood, and refused."""


class RefusalError(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class ForbiddenError(RefusalError):
    pass


class NotFoundError(RefusalError):
    pass


class ConflictError(RefusalError):
    pass


class IdentityBusyError(ConflictError):
    def __init__(self) -> None:
        detail = "This identity is being joined with another, or deleted. Try again shortly."
        super().__init__("identity-busy", detail)


class BadInputError(RefusalError):
    pass
