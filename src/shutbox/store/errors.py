class UnusableDatabaseError(Exception):
    """The database can't be opened. The message is one line, for whoever runs the server."""


class DatabaseAwayError(Exception):
    """The database didn't answer, or couldn't write. Trying again may work."""


class LostRaceError(Exception):
    """Another writer changed what this one relied on, and nothing was written."""


class UnstorableTextError(Exception):
    """The database's encoding lacks one of the characters."""
