import subprocess
import sys
from collections import Counter

from shutbox.engine.dice import commitment, throw

ZEROS = bytes(32)


def test_known_throws():
    assert throw(ZEROS, 0, 0, 0, 4) == (4, 4, 2, 3)
    assert throw(ZEROS, 1, 4, 2, 4) == (4, 6, 6, 5)


def test_the_commitment_is_of_the_raw_bytes():
    assert commitment(ZEROS) == "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"


def test_one_die_is_the_first_of_the_pair_and_shows_every_face():
    singles = [throw(ZEROS, 0, 0, number, 1) for number in range(60)]
    assert singles == [throw(ZEROS, 0, 0, number, 2)[:1] for number in range(60)]
    assert set(singles) == {(face,) for face in range(1, 7)}


def test_all_36_pairs_come_evenly():
    seen = Counter(throw(ZEROS, 0, turn, 0, 2) for turn in range(36_000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in seen.values())
    assert len(seen) == 36
    assert chi_squared < 66.6  # the 99.9th percentile, with 35 degrees of freedom


# With so long an interval, the other thread can run only if a throw lets go of the interpreter.
THROWS_BESIDE_A_THREAD = """
import sys, threading
from shutbox.engine.dice import throw

sys.setswitchinterval(1000)
begun, ran = threading.Event(), []
threading.Thread(target=lambda: ran.append(begun.wait())).start()
begun.set()
for number in range(50_000):
    throw(bytes(32), 0, 0, number, 2)
print(ran)
"""


def test_throws_keep_hold_of_the_interpreter_so_that_threads_take_fair_turns():
    printed = subprocess.check_output([sys.executable, "-c", THROWS_BESIDE_A_THREAD], text=True)
    assert printed == "[]\n"
