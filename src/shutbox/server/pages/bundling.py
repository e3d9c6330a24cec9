"""Joins a module and all that it imports into one file, as they are served.

Sent one by one, the first screen's take nearly forty requests and half as many bytes again. Joined,
each is a function that gives its exports, and its own address holds a stub that passes those on to
the modules that load later. So the source stays plain ES modules, with no build.
"""

import posixpath
import re
from collections.abc import Callable

_IMPORT = re.compile(r'^import (?:([^;"]+) from )?"([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(
    r"^export (default )?((?:async )?(?:function|const|class) (\w+))", re.MULTILINE
)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)
_BLANK_STARTS = re.compile(r"^\s+", re.MULTILINE)

Reader = Callable[[str], str]


def lightened(source: str) -> str:
    """Without its comment lines, its blank lines and its indentation."""
    return _BLANK_STARTS.sub("", _COMMENT_LINES.sub("", source))


def joined(entry: str, read: Reader) -> str:
    functions = (_as_function(path, source) for path, source in _sources(entry, read).items())
    return lightened("export const modules = {};\n" + "".join(functions))


def stubs(entry: str, joined_path: str, read: Reader) -> dict[str, str]:
    """By path, what stands in for each module of a joined file."""
    sources = _sources(entry, read).items()
    return {path: _stub(path, joined_path, _exports(source)) for path, source in sources}


def _sources(entry: str, read: Reader) -> dict[str, str]:
    """By path, each after those that it imports."""
    sources: dict[str, str] = {}

    def add(path: str) -> None:
        source = read(path)
        for _, relative in _IMPORT.findall(source):
            if (imported := _resolved(path, relative)) not in sources:
                add(imported)
        sources[path] = source

    add(entry)
    return sources


def _exports(source: str) -> dict[str, str]:
    return {"default" if default else name: name for default, _, name in _EXPORT.findall(source)}


def _resolved(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))


def _as_function(path: str, source: str) -> str:
    def taken(statement: re.Match[str]) -> str:
        names, module = statement[1], f'modules["{_resolved(path, statement[2])}"]'
        if names is None:
            return ""
        if names.startswith("{"):
            return f"const {names.replace(' as ', ': ')} = {module};\n"
        if names.startswith("* as "):
            return f"const {names.removeprefix('* as ')} = {module};\n"
        return f"const {names} = {module}.default;\n"

    body = _EXPORT.sub(r"\2", _IMPORT.sub(taken, source))
    if unjoinable := re.search(r"^(?:import|export) .*", body, re.MULTILINE):
        raise ValueError(f"{path} can't be joined, for its line: {unjoinable[0]}")
    exports = _exports(source).items()
    given = ", ".join(key if key == name else f"{key}: {name}" for key, name in exports)
    return f'modules["{path}"] = (() => {{\n{body}return {{ {given} }};\n}})();\n'


def _stub(path: str, joined_path: str, exports: dict[str, str]) -> str:
    up = "../" * (path.count("/") - 1) or "./"
    names = ", ".join(name for name in exports if name != "default")
    return (
        f'import {{ modules }} from "{up}{posixpath.basename(joined_path)}";\n'
        f'export const {{ {names} }} = modules["{path}"];\n'
        f'export default modules["{path}"].default;\n'
    )
