"""The page's sources, and what was built from them."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

from shutbox.server.pages import build
from shutbox.server.pages.site import site_files

WEB = Path(__file__).parents[2] / "web"


def sources(pattern: str) -> list[Path]:
    found = WEB.rglob(pattern)
    return sorted(path for path in found if "node_modules" not in path.relative_to(WEB).parts)


def copy_checkout(folder: Path) -> None:
    """What a package is made from, with nothing built."""
    unbuilt = shutil.ignore_patterns("static", "__pycache__")
    for name in ("src", "web"):
        shutil.copytree(WEB.parent / name, folder / name, symlinks=True, ignore=unbuilt)
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(WEB.parent / name, folder)


@cache
def bundled(path: str) -> str:
    """One module of the page, as an expression that gives its exports."""
    command = ["npx", "--no", "--", "esbuild", path, "--bundle", "--minify", "--global-name=all"]
    script = subprocess.check_output(command, cwd=WEB, encoding="utf-8")
    return f"(() => {{ {script}; return all }})()"


def export_site(folder: Path) -> None:
    for path, content in site_files().items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def engine_size() -> int:
    """Of the device's engine, as it is sent."""
    return len(build.current_build().compressed["device.js.br"])


def another_build(folder: Path, mark: str) -> Path:
    """Copies the built page there, changed so that it sets `data-upgraded` on its body."""
    shutil.copytree(build.STATIC, folder)
    manifest = json.loads((folder / "build.json").read_bytes())
    with (folder / "files" / manifest["main"]).open("a") as script:
        script.write(f"document.body.dataset.upgraded = '{mark}';\n")
    compressed = [path for path in manifest["compressed"] if manifest["main"] not in path]
    changes = {"hash": mark, "compressed": compressed}
    (folder / "build.json").write_text(json.dumps(manifest | changes))
    return folder
