"""The two ways to be wrong: settings that make no game, and play that breaks the rules."""


class RuleError(ValueError):
    """Carries a sentence for people and a code for programs."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class SettingsError(RuleError):
    def __init__(self, detail: str, code: str = "bad-settings") -> None:
        super().__init__(code, detail)


class IllegalPlayError(RuleError):
    def __reduce__(self) -> tuple[type[RuleError], tuple[str, str]]:
        """An error that can't be unpickled hangs the pool of processes whose worker raised it."""
        return type(self), (self.code, str(self))
