"""The tables as they are today. A test holds the migrations to them.

Times are whole seconds since 1970, in UTC.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

visitors = Table(
    "visitors",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_locked", Boolean, nullable=False, default=False),
    Column("recovery_hash", LargeBinary, unique=True),
    Column("created_at", BigInteger, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", LargeBinary, primary_key=True),
    Column("visitor_id", ForeignKey(visitors.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", BigInteger, nullable=False),
)

# Devices that were signed out, kept only so that they can be told so. Their tokens admit nobody.
signed_out = Table(
    "signed_out",
    metadata,
    Column("token_hash", LargeBinary, primary_key=True),
    Column("visitor_id", ForeignKey(visitors.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
)

# The visitor is the heir to the newcomer's history or, with no newcomer, is being deleted. Either
# change ends by deleting a visitor, which deletes this row too.
identity_changes = Table(
    "identity_changes",
    metadata,
    Column("visitor_id", ForeignKey(visitors.c.id, ondelete="CASCADE"), primary_key=True),
    Column("newcomer_id", ForeignKey(visitors.c.id, ondelete="CASCADE")),
)

# A Daily has its date for both `id` and `day`.
challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("day", Text, index=True),
    Column("level", Text, nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("host_id", ForeignKey(visitors.c.id, ondelete="SET NULL"), index=True),
    Column("opens_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Column("closes_at", BigInteger, nullable=False),
    Column("name", Text),
    Column("variant", Text),
    Column("rules", JSON),  # the variant's, as they were when the challenge was made
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("host_id", ForeignKey(visitors.c.id, ondelete="SET NULL")),
    Column("key", Text),  # what makes a second request for the same game a repeat
    Column("challenge_id", ForeignKey(challenges.c.id)),
    Column("setup", JSON, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("moved_at", BigInteger),  # at an online table, when it last got anywhere
    Column("finished_at", BigInteger),
    Column("rematch_id", Text),
    Column("set_aside", Boolean),  # a match that lost its rank when two histories were joined
    Column("on_device", Boolean, nullable=False, server_default=false()),
    Column("variant", Text),  # of a match that is in no challenge
    UniqueConstraint("host_id", "key"),
)

# Who plays each seat that is not a computer's. A `chair` is a seat's number in the setup.
seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("chair", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("visitor_id", ForeignKey(visitors.c.id, ondelete="CASCADE"), nullable=False, index=True),
)

# Append-only. `seq` is the game's once the action is done, and the key settles every race.
actions = Table(
    "actions",
    metadata,
    Column("game_id", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("chair", Integer),  # one of the sender's; none for the computers' opening, or an upload
    Column("action", JSON, nullable=False),
    Column("events", JSON, nullable=False),
    Column("at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    Column("game_id", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("visitor_id", ForeignKey(visitors.c.id, ondelete="CASCADE"), nullable=False),
    Column("level", Text, nullable=False),
    Column("day", Text),
    Column("challenge", Boolean, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("boxes_shut", Integer, nullable=False),
    Column("cost_per_box", Double, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Column("variant", Text),
    Column("decisions", Integer),
    Column("cost_per_decision", Double),
    Column("on_device", Boolean, nullable=False, server_default=false()),
    Index(None, "visitor_id", "finished_at"),
)

# The summary of each finished table. It can always be made again from the log.
endings = Table(
    "endings",
    metadata,
    Column("game_id", ForeignKey(games.c.id, ondelete="CASCADE"), primary_key=True),
    Column("ending", JSON, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("challenge_id", ForeignKey(challenges.c.id), primary_key=True),
    Column("visitor_id", ForeignKey(visitors.c.id), primary_key=True, index=True),
    Column("points", Integer, nullable=False),
    Column("penalties", JSON, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
)
Index(
    "ix_entries_in_order",
    entries.c.challenge_id,
    entries.c.points.desc(),
    entries.c.finished_at,
    entries.c.visitor_id,
)

# How many entries have each score. It changes in the same transaction as they do.
tallies = Table(
    "tallies",
    metadata,
    Column("challenge_id", ForeignKey(challenges.c.id), primary_key=True),
    Column("points", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# A day's five, as they were first given.
puzzle_days = Table(
    "puzzle_days",
    metadata,
    Column("day", ForeignKey(challenges.c.id), primary_key=True),
    Column("puzzles", JSON, nullable=False),
)

# A visitor's first answer to each puzzle. Practice has no `day`.
puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    Column("visitor_id", ForeignKey(visitors.c.id, ondelete="CASCADE"), primary_key=True),
    Column("puzzle_id", Text, primary_key=True),
    Column("day", Text),
    Column("number", Integer, nullable=False),  # its place in the day, or in their practice
    Column("puzzle", JSON, nullable=False),
    Column("tiles", JSON, nullable=False),
    Column("right", Boolean, nullable=False),
    Column("answered_at", BigInteger, nullable=False),
)

# A club is reached by its `link`, which a keeper can replace. The API calls that its id.
clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("link", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("variant", Text, nullable=False),
    Column("first_week", Text, nullable=False),
)

# Someone who has left keeps their row, for past nights and weeks. `added`, `joined` and
# `made_keeper` are not times but places in an order of seniority, and the lowest came first.
club_members = Table(
    "club_members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", ForeignKey(clubs.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("visitor_id", ForeignKey(visitors.c.id), index=True),
    Column("name", Text, nullable=False),
    Column("current", Boolean, nullable=False),
    Column("added", Integer, nullable=False),
    Column("joined", Integer, nullable=False),
    Column("made_keeper", Integer),
)

# The weeks whose tables have a member, and whose Dailies count for them there. A week is named by
# its Monday, and `until_week` is the first without them.
club_stays = Table(
    "club_stays",
    metadata,
    Column("id", Text, primary_key=True),
    Column(
        "member_id", ForeignKey(club_members.c.id, ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("visitor_id", ForeignKey(visitors.c.id), index=True),
    Column("from_week", Text, nullable=False),
    Column("until_week", Text),
    Column("pinned_for", Text),  # the newcomer of the last join for which its days were pinned
)

# What a member had on a day, where joining two histories has since changed the Daily's own tables.
club_pinned_days = Table(
    "club_pinned_days",
    metadata,
    Column("stay_id", ForeignKey(club_stays.c.id, ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, primary_key=True),  # "points", or "puzzles" that were right in time
    Column("day", Text, primary_key=True),
    Column("amount", Integer),
)

# A row for each member who came to a night. The last five columns are worked out from the night's
# `penalties`, in the same transaction as those change, so that a season is one sum.
club_scores = Table(
    "club_scores",
    metadata,
    Column("club_id", ForeignKey(clubs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("night", Text, primary_key=True),
    Column(
        "member_id", ForeignKey(club_members.c.id, ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("arrived", Integer, nullable=False),
    Column("penalties", JSON, nullable=False),  # by round, with null for an empty cell
    Column("request_keys", JSON, nullable=False),  # of the latest entries, to know a repeat
    Column("boxes", Integer, nullable=False),
    Column("total", BigInteger, nullable=False),
    Column("shut", Integer, nullable=False),
    Column("rank", Integer),
    Column("points", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# The first day of each season but the first.
club_seasons = Table(
    "club_seasons",
    metadata,
    Column("club_id", ForeignKey(clubs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("starts", Text, primary_key=True),
)

# A live class. Deleting this row deletes all that is kept of it.
classes = Table(
    "classes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("teacher_id", ForeignKey(visitors.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("link_key", Text, nullable=False, unique=True),  # in the QR code's link
    Column("projector", Text, nullable=False, unique=True),
    Column("rules", JSON, nullable=False),
    Column("pairs", Boolean, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("shown", JSON),  # the fact that the teacher has put on the projector
    Column("ends_at", BigInteger, nullable=False, index=True),
)

class_tablets = Table(
    "class_tablets",
    metadata,
    Column("code", ForeignKey(classes.c.code, ondelete="CASCADE"), primary_key=True),
    Column("animal", Integer, primary_key=True),
    Column("token_hash", LargeBinary, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("heard_at", BigInteger, nullable=False),
)

class_facts = Table(
    "class_facts",
    metadata,
    Column("code", Text, primary_key=True),
    Column("animal", Integer, primary_key=True),
    Column("key_hash", LargeBinary, primary_key=True),
    Column("dice", Text, nullable=False),  # their faces, lowest first, as in "34"
    Column("operation", Text, nullable=False),
    Column("help", Integer, nullable=False),
    Column("done", Boolean, nullable=False),
    ForeignKeyConstraint(["code", "animal"], list(class_tablets.primary_key), ondelete="CASCADE"),
)

# A screen that shows a code, until someone gives it a thing to show. Only it knows its `id`.
televisions = Table(
    "televisions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("game_id", ForeignKey(games.c.id, ondelete="CASCADE"), index=True),
    Column("expires_at", BigInteger, nullable=False, index=True),
    Column("club_link", Text),
    Column("projector", Text),
)
