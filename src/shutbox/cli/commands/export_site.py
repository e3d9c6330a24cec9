"""`shutbox export-site`."""

import re
import shutil
from pathlib import Path

import click

BUILD = re.compile(r"[0-9a-f]{10}")


@click.command("export-site")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def export_site(folder: Path) -> None:
    """Writes the game as plain files, which any web host can serve from any path.

    It has all that one device can play. FOLDER is made if need be, and an earlier export in it
    is replaced.

    \b
      shutbox export-site site
      python -m http.server --directory site
    """
    from shutbox.server.pages.site import MARK, site_files  # which loads the server's libraries

    files = site_files()
    page = folder / "index.html"
    earlier = page.read_bytes() if page.is_file() else b""
    _check_nothing_is_replaced(folder, files, MARK.encode())
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    if earlier != files["index.html"]:
        _drop_old_builds(folder, named_in=earlier + files["index.html"])
    replacing = ", in place of the earlier export" * bool(earlier)
    click.echo(f"Wrote {len(files)} files to {click.format_filename(folder)}{replacing}.")
    click.echo(
        "Copy the whole folder to a web host. Over HTTPS it also installs, and plays offline."
    )


def _drop_old_builds(folder: Path, named_in: bytes) -> None:
    """The one before stays, for pages that are still open, or that a browser has kept."""
    for build in (folder / "static").iterdir():
        is_ours = BUILD.fullmatch(build.name) and (build / "settings.json").is_file()
        if is_ours and build.name.encode() not in named_in:
            shutil.rmtree(build)


def _check_nothing_is_replaced(folder: Path, files: dict[str, bytes], mark: bytes) -> None:
    """A page is ours if it has the mark, and any other file is ours if index.html has it."""
    for name in (path for path in files if not BUILD.search(path)):
        page = folder / (name if name.endswith(".html") else "index.html")
        if (folder / name).exists() and not (page.is_file() and mark in page.read_bytes()):
            raise click.UsageError(
                f"{click.format_filename(folder / name)} is not from Shutbox, and would be "
                "replaced. Choose another folder."
            )
