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


class BadInputError(RefusalError):
    pass
