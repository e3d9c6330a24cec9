"""A live class, through the API."""

from tests.kit.visitor import accepted


class LiveClass:
    def __init__(self, teacher, code=None, **settings):
        """It opens a new one, unless it is given a code."""
        asked = teacher.get(f"/classes/{code}") if code else teacher.post("/classes", json=settings)
        made = accepted(asked)
        self.teacher, self.code, self.projector = teacher, made["code"], made["projector"]
        self.path = f"/classes/{self.code}"

    def join(self, tablet, **body):
        return tablet.post(f"{self.path}/join", json=body)

    def report(self, tablet, key, dice, operation="add", help=0, done=True):
        fact = {"dice": dice, "operation": operation, "help": help, "done": done}
        sent = tablet.put(f"{self.path}/facts/{key}", json=fact)
        assert sent.is_success, sent.text

    def read(self):
        return accepted(self.teacher.get(self.path))
