from dataclasses import dataclass

from shutbox.server.bodies import PuzzleMove
from shutbox.server.context import TheCaller, TheServices, api_router
from shutbox.service.puzzles.daily_five import PuzzleProgress
from shutbox.service.puzzles.practice import PREFIX, Exercise
from shutbox.service.puzzles.views import PuzzleAnswerView, PuzzleView, explained, posed

router = api_router()


@dataclass(frozen=True, slots=True)
class PuzzleDayView:
    day: str
    puzzles: list[PuzzleView]


@router.get("/daily/{day}/puzzles")
def read_puzzles(services: TheServices, caller: TheCaller, day: str) -> PuzzleDayView:
    """The same for everyone, from easy to hard."""
    daily = services.challenges.daily(day)
    puzzles = services.puzzles.of_day(caller, daily)
    return PuzzleDayView(daily.id, [posed(*each) for each in puzzles.items()])


@router.get("/daily/{day}/puzzles/answers")
def read_puzzle_answers(services: TheServices, caller: TheCaller, day: str) -> PuzzleProgress:
    """The caller's own. They are `late` if any came after the day closed."""
    return services.puzzles.progress(caller, services.challenges.daily(day))


@router.get("/puzzles/practice")
def read_practice(services: TheServices, caller: TheCaller) -> Exercise:
    """The caller's next puzzle."""
    return services.practice.next(caller)


@router.post("/puzzles/{id}/answers")
def answer_puzzle(
    services: TheServices, caller: TheCaller, id: str, body: PuzzleMove
) -> PuzzleAnswerView:
    """`tiles` and `right` are those of the caller's first answer."""
    setter = services.practice if id.startswith(PREFIX) else services.puzzles
    return caller.compute(explained, setter.answer(caller, id, body.tiles))
