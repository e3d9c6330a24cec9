class CannotServeError(Exception):
    """The message is one line, for whoever runs the server."""

    def __init__(self, message: str, setting: str | None = None) -> None:
        super().__init__(message)
        self.setting = setting  # the field of the config that is to blame, if one is
