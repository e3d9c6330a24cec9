"""Describes the commands and the Python API, as a release promises them.

A description `offers` things, which must stay, and `demands` things of callers, which may not grow.
"""

import dataclasses
import inspect
from typing import get_args, get_type_hints

import click

import shutbox
from shutbox import cli

DEFAULTS_BY_MACHINE = {"--db"}
INTERNAL_MEMBERS = {"fresh"}


def surface():
    offers, demands = {}, {}
    for name, offered, demanded in [*_commands(cli.shutbox, "$ shutbox"), *_library()]:
        offers[name], demands[name] = offered, demanded
    return {"offers": offers, "demands": demands}


def _commands(command, name):
    arguments = [param for param in command.params if isinstance(param, click.Argument)]
    inputs = {f"argument {place}": param for place, param in enumerate(arguments, 1)}
    for option in (param for param in command.params if param not in arguments):
        inputs |= dict.fromkeys([*option.opts, *option.secondary_opts], option)
    offered = {flag: _flag(command, flag, param) for flag, param in inputs.items()}
    yield name, offered, [flag for flag, param in inputs.items() if param.required]
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{name} {word}")


def _flag(command, flag, param):
    info, prefix = param.to_info_dict(), command.context_settings.get("auto_envvar_prefix")
    known = {
        "takes_value": not info.get("is_flag"),
        "default": None if flag in DEFAULTS_BY_MACHINE else info["default"],
        "choices": dict.fromkeys(info["type"].get("choices", ()), True) or None,
        "variable": param.envvar or (prefix and f"{prefix}_{param.name.upper()}"),
    }
    return {fact: value for fact, value in known.items() if value is not None}


def _library():
    for name in shutbox.__all__:
        public = getattr(shutbox, name)
        yield from _callable(public, name)
        if isinstance(public, type):
            yield from _members(public, name)


def _callable(function, name):
    """Its arguments, and the members of whatever it returns."""
    offered, demanded = {}, []
    arguments = inspect.signature(function).parameters.values()
    for place, each in enumerate(argument for argument in arguments if argument.name != "self"):
        offered[each.name] = facts = {}
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            facts["place"] = place
        if each.kind is not each.POSITIONAL_ONLY:
            facts["by_name"] = True
        if each.default is not each.empty:
            facts["default"] = repr(each.default)
        elif each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            demanded.append(each.name)
    yield f"{name}()", offered, demanded

    returned = get_type_hints(function).get("return")
    for kind in (returned, *get_args(returned)):
        if _is_ours(kind) and kind.__name__ not in shutbox.__all__:
            yield from _members(kind, f"{name}()")


def _is_ours(kind):
    return isinstance(kind, type) and kind.__module__.startswith("shutbox.")


def _members(kind, name):
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    names = {*dir(kind), *(field.name for field in fields)} - INTERNAL_MEMBERS
    for member in sorted(each for each in names if not each.startswith("_")):
        value = getattr(kind, member, None)
        if inspect.isfunction(value) or inspect.ismethod(value):
            yield from _callable(value, f"{name}.{member}")
        else:
            yield f"{name}.{member}", {}, []
