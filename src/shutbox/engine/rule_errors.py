"""The two ways to be wrong: settings that make no game, and play that breaks the rules."""

from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True, slots=True)
class ErrorView:
    detail: str
    code: str


class RuleError(ValueError):
    """Carries a sentence for people and a code for programs."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code

    @property
    def view(self) -> ErrorView:
        return ErrorView(str(self), self.code)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from another process, whatever its class's own arguments."""
        return self._unpickled, self.args, vars(self)

    @classmethod
    def _unpickled(cls, *args: object) -> Self:
        return cls.__new__(cls, *args)


class SettingsError(RuleError):
    def __init__(self, detail: str, code: str = "bad-settings") -> None:
        super().__init__(code, detail)


class IllegalPlayError(RuleError):
    pass
