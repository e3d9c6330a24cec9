"""The `shutbox` command."""

import sys

import click

from shutbox.cli.commands import (
    admin,
    advise,
    contest,
    duel,
    evaluate,
    export_site,
    play,
    review,
    serve,
    simulate,
    solve,
    variants,
    verify,
)
from shutbox.cli.output import complain, forgive_streams
from shutbox.cli.phrasing import rephrased
from shutbox.engine.rule_errors import RuleError
from shutbox.odds.library.strategies import StrategyError


class AsTyped(click.Group):
    """`shutbox` and `shutbox --port 9000` mean `shutbox serve`, and `help` needs no dashes."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args if ctx.resilient_parsing else self._meant(ctx, args))

    def _meant(self, ctx: click.Context, args: list[str]) -> list[str]:
        own_flags = {flag for option in self.get_params(ctx) for flag in option.opts}
        if not args or (args[0].startswith("-") and args[0] not in own_flags):
            args = ["serve", *args]
        name, rest = args[0].lower(), args[1:]
        if name == "help":
            return [*rest, "--help"]
        if name == "version":
            return ["--version"]
        return [name, *rephrased(self.commands[name], rest)] if name in self.commands else args


@click.group(cls=AsTyped, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="shutbox", message="shutbox %(version)s")
def shutbox() -> None:
    """Shut the Box, the old pub dice game. With no command, serves it to your browser.

    For completion, add this to ~/.bashrc (or use zsh_source, or fish_source):

    \b
      eval "$(_SHUTBOX_COMPLETE=bash_source shutbox)"
    """


for command in (
    serve.serve,
    play.play,
    solve.solve,
    advise.advise,
    evaluate.evaluate,
    duel.duel,
    contest.contest,
    simulate.simulate,
    variants.variants,
    verify.verify,
    review.review,
    export_site.export_site,
    admin.admin,
):
    shutbox.add_command(command)


def main() -> None:
    """Every failure is one line: status 2 for a wrong call, and 1 for anything else."""
    forgive_streams()
    try:
        sys.exit(shutbox.main(prog_name="shutbox", standalone_mode=False))
    except click.ClickException as error:
        _fail(error.format_message() + _pointer(error), error.exit_code)
    except (RuleError, StrategyError) as error:
        _fail(str(error), 2)
    except OSError as error:
        sys.stdout = None  # if its disk is full, Python would fail on it again at exit
        _fail(str(error), 1)
    except click.Abort:
        click.echo(err=True)
        sys.exit(130)


def _pointer(error: click.ClickException) -> str:
    """Click names what it didn't understand, but not where to learn what it would."""
    lost = isinstance(error, click.NoSuchOption | click.MissingParameter)
    lost |= error.message.startswith(("No such command", "Got unexpected extra"))
    context = error.ctx if isinstance(error, click.UsageError) else None
    return f" See {context.command_path} --help." if lost and context else ""


def _fail(message: str, status: int) -> None:
    complain(message)
    sys.exit(status)
