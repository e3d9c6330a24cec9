"""What a request may say. Nothing is coerced, and no field is passed over."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from itertools import islice
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from fastapi import Header, Query
from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator

from shutbox.engine.formats import TABLE_FORMATS
from shutbox.engine.levels import Level
from shutbox.engine.rules import MOST_TILES, Rules, check_playable
from shutbox.engine.settings import Setting, settings_of
from shutbox.play.actions import Action
from shutbox.play.names import checked_name
from shutbox.play.setup import Seat, Setup

LARGEST_NUMBER = 2**53 - 1
MOST_FIELDS = 20  # more than any body has

# Only the size is checked here. Whether a number makes sense is for the rules to say.
Number = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Numbers = Annotated[list[Number], Field(max_length=MOST_TILES, fail_fast=True)]
After = Annotated[int, Query(ge=0, le=LARGEST_NUMBER, description="Leaves out this many events.")]
Page = Annotated[int, Query(ge=1, le=1_000_000)]
Key = Annotated[str | None, Header(max_length=200, description="A repeat gives the same answer.")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def few_enough_to_refuse_quickly(cls, given: Any) -> Any:
        """One unknown field is reason enough, and describing thousands would hold everyone up."""
        if isinstance(given, dict) and len(given) > MOST_FIELDS:
            return dict(islice(given.items(), MOST_FIELDS))
        return given


class Named(Body):
    name: str


class Joining(Body):
    name: str | None = Field(None, description="Left out, the visitor's own.")


class Link(Body):
    secret: str


class Recovery(Link):
    join: bool = Field(False, description="Brings along the history that the caller has.")


class TelevisionCode(Body):
    code: str = Field(max_length=20)


class PuzzleMove(Body):
    tiles: Numbers


class NewChallenge(Body):
    level: Level = "medium"
    name: str | None = None
    variant: str | None = Field(None, description="Its box replaces the level's.")


class NewMatch(Body):
    format: Literal["match"]
    level: Level | None = Field(None, description="Medium if left out.")
    variant: str | None = Field(None, description="Its box replaces the level's.")
    challenge: str | None = None

    @model_validator(mode="after")
    def one_source_of_settings(self) -> Self:
        if self.level and self.challenge is not None:
            raise ValueError("can't have both 'level' and 'challenge', which has its own level")
        if self.variant is not None and self.challenge is not None:
            raise ValueError("can't have both 'variant' and 'challenge', which has its own box")
        return self


class NewDaily(Body):
    format: Literal["daily"]
    day: str = Field("today", description="A closed day, as YYYY-MM-DD, is played unranked.")


def _fields(settings: Iterable[Setting], nullable: bool = False) -> dict[str, Any]:
    def many_of(item: Any) -> Any:
        return Annotated[list[item], Field(max_length=MOST_TILES, fail_fast=True)]

    fields = {}
    for each in settings:
        kind, default = each.annotation(Number, many_of), None if nullable else each.default
        default = list(default) if isinstance(default, tuple) else default
        fields[each.name] = (
            kind | None if nullable else kind,
            Field(default, description=each.about),
        )
    return fields


if TYPE_CHECKING:
    RulesBody = Body
else:
    # Each setting that is given overrides the variant's.
    RulesBody = create_model("RulesBody", __base__=Body, **_fields(settings_of(Rules)))


class AboutABox(Body):
    rules: RulesBody = RulesBody()

    def box(self, variant: str = "classic") -> Rules:
        check_playable(rules := Rules.variant(variant, **self.rules.model_dump(exclude_unset=True)))
        return rules


class Question(AboutABox):
    open: Numbers
    dice: Numbers | None = None
    goal: str = "lowest"
    move: Numbers | None = None
    explain: bool = False


class Experiment(AboutABox):
    players: Annotated[list[Level], Field(min_length=2, max_length=2)] | None = None


class SeatBody(Body):
    name: str | None = None
    computer: Level | None = None
    open: bool = False
    hints: bool = False

    @model_validator(mode="after")
    def one_kind(self) -> Self:
        kinds = (self.name is not None) + (self.computer is not None) + self.open
        if kinds != 1 or (self.computer and self.hints):
            raise ValueError(
                "has a bad seat: give one of name, computer or open; hints are for people"
            )
        return self


class NewTable(AboutABox):
    format: str
    variant: str = "classic"
    seats: list[SeatBody] = Field(max_length=100, fail_fast=True)
    real_dice: bool = False
    lesson: bool = Field(False, description="One pupil's box, which is not listed as a table.")
    no_hurry: bool = Field(False, description="An online table waits three days for a player.")

    def names(self) -> dict[int, str]:
        return {
            n: checked_name(seat.name) for n, seat in enumerate(self.seats) if seat.name is not None
        }

    def setup(self) -> Callable[[], Setup]:
        """For a worker to make, since a default may need the box solved."""
        rules = self.box(self.variant)
        chosen = self.model_dump(exclude=set(NewTable.model_fields), exclude_none=True)
        seats = tuple(Seat(seat.computer, seat.hints, seat.open) for seat in self.seats)
        marks = self.real_dice, self.lesson, self.no_hurry
        return partial(Setup.table, self.format, chosen, rules, seats, *marks)


def _table_body(name: str, kind: type) -> type[NewTable]:
    """With the format's own settings, each of which may be left out."""
    own = {"format": Literal[name], **_fields(settings_of(kind), nullable=True)}
    return create_model(f"New{kind.__name__}", __base__=NewTable, **own)


if TYPE_CHECKING:
    TableBody = NewTable
else:
    TableBody = reduce(or_, (_table_body(*each) for each in TABLE_FORMATS.items()))

AnyTable = Annotated[TableBody, Field(discriminator="format")]
NewGame = Annotated[NewMatch | NewDaily | TableBody, Field(discriminator="format")]


class ActionBody(Body):
    seq: Number = Field(description="The game's seq, as the caller last saw it.")

    def action(self) -> Action:
        given: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in self
            if name != "seq"
        }
        return Action(**given)


class PlayBody(ActionBody):
    unless_final: bool = Field(
        False, description="Refuses the action if it would end the game beyond undoing."
    )


class RollBody(PlayBody):
    type: Literal["roll"]
    count: Number | None = Field(None, description="Left out, as many dice as are allowed.")
    dice: Numbers | None = Field(None, description="The faces, in a game with real dice.")


class TilesBody(PlayBody):
    type: Literal["shut", "leave"]
    tiles: Numbers


class SeatActionBody(ActionBody):
    type: Literal["hand-over", "take-back", "vacate"]
    seat: Number | None = Field(None, description="Left out, the caller's own.")


class RenameBody(ActionBody):
    type: Literal["rename"]
    seat: Number | None = Field(None, description="Left out, the caller's own.")
    name: str

    def action(self) -> Action:
        return Action("rename", seat=self.seat, name=checked_name(self.name))


class PlainBody(ActionBody):
    type: Literal["undo", "start", "rematch"]


AnyAction = Annotated[
    RollBody | TilesBody | SeatActionBody | RenameBody | PlainBody, Field(discriminator="type")
]
