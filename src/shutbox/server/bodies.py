"""What a request may say. Nothing is coerced, and no field is passed over."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from shutbox.engine.formats.match import Level
from shutbox.engine.rules import MOST_TILES
from shutbox.play.actions import Action

LARGEST = 2**53 - 1

# Only the size is checked here. Whether a number makes sense is for the rules to say.
Number = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
Numbers = Annotated[list[Number], Field(max_length=MOST_TILES)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Named(Body):
    name: str


class Recovery(Body):
    secret: str


class NewChallenge(Body):
    level: Level = "medium"


class NewMatch(Body):
    format: Literal["match"]
    level: Level | None = Field(None, description="Medium if left out.")
    challenge: str | None = None

    @model_validator(mode="after")
    def one_source_of_level(self) -> Self:
        if self.level and self.challenge is not None:
            raise ValueError(
                "can't have both 'level' and 'challenge': a challenge has its own level"
            )
        return self


class NewDaily(Body):
    format: Literal["daily"]
    day: str = Field("today", description="A closed day, as YYYY-MM-DD, is played unranked.")


NewGame = Annotated[NewMatch | NewDaily, Field(discriminator="format")]


class ActionBody(Body):
    seq: Number = Field(description="The game's seq, as the caller last saw it.")


class RollBody(ActionBody):
    type: Literal["roll"]
    count: Number | None = Field(None, description="Left out, as many dice as are allowed.")

    def action(self) -> Action:
        return Action("roll", count=self.count)


class ShutBody(ActionBody):
    type: Literal["shut"]
    tiles: Numbers

    def action(self) -> Action:
        return Action("shut", tiles=tuple(self.tiles))


AnyAction = Annotated[RollBody | ShutBody, Field(discriminator="type")]
