"""Joins the first screen's modules into one file, as they are served.

Sent one by one, they take nearly forty requests and half as many bytes again. Joined, each is a
function that gives its exports, and its own address holds a stub that passes those on to the
modules that load later. So the source stays plain ES modules, with no build.
"""

import posixpath
import re
from collections.abc import Callable

JOINED = "js/first.js"

_IMPORT = re.compile(r'^import (?:([^;"]+) from )?"([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(
    r"^export (default )?((?:async )?(?:function|const|class) (\w+))", re.MULTILINE
)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)


def joined(entry: str, read: Callable[[str], str]) -> dict[str, str]:
    """By path, the joined file and a stub for each module in it."""
    bodies: dict[str, str] = {}
    stubs: dict[str, str] = {}

    def add(path: str) -> None:
        source = _COMMENT_LINES.sub("", read(path))
        for _, relative in _IMPORT.findall(source):
            if (imported := _resolved(path, relative)) not in bodies:
                add(imported)
        exports = {
            "default" if default else name: name for default, _, name in _EXPORT.findall(source)
        }
        bodies[path], stubs[path] = _as_function(path, source, exports), _stub(path, exports)

    add(entry)
    return {JOINED: "export const modules = {};\n" + "".join(bodies.values()), **stubs}


def _resolved(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))


def _as_function(path: str, source: str, exports: dict[str, str]) -> str:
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
    given = ", ".join(key if key == name else f"{key}: {name}" for key, name in exports.items())
    return f'modules["{path}"] = (() => {{\n{body}return {{ {given} }};\n}})();\n'


def _stub(path: str, exports: dict[str, str]) -> str:
    up = "../" * (path.count("/") - 1) or "./"
    names = ", ".join(name for name in exports if name != "default")
    return (
        f'import {{ modules }} from "{up}{posixpath.basename(JOINED)}";\n'
        f'export const {{ {names} }} = modules["{path}"];\n'
        f'export default modules["{path}"].default;\n'
    )
