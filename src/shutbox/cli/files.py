"""Writing a file that a command was given, without losing one that is there already."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import click

force_option = click.option("--force", is_flag=True, help="Replace FILE if it exists.")


def is_taken(file: str) -> bool:
    """An empty file has nothing to lose, and nor has a pipe or a device."""
    # Not with Path, whose own tests can raise.
    return file != "-" and os.path.isfile(file) and os.path.getsize(file) > 0  # noqa: PTH113, PTH202


def require_free(file: str) -> None:
    if is_taken(file):
        raise click.UsageError(
            f"{file} already exists. Choose another name, or add --force to replace it."
        )


@contextmanager
def writing(file: str) -> Iterator[IO[str]]:
    try:
        with click.open_file(file, "w", encoding="utf-8") as opened:
            yield opened
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.UsageError(f"Can't write {file}: {error.strerror}.") from error
