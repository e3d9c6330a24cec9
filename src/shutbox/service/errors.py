"""Requests that are understood, and refused."""

from shutbox.engine.rule_errors import RuleError


class ForbiddenError(RuleError):
    pass


class NotFoundError(RuleError):
    pass


class ConflictError(RuleError):
    pass


class IdentityBusyError(ConflictError):
    wait = 1  # seconds

    def __init__(self) -> None:
        detail = "This identity is being joined with another, or deleted. Try again shortly."
        super().__init__("identity-busy", detail)
