"""For tests that words fit on a small screen."""

from pathlib import Path

SPILT = Path(__file__).with_name("spilt.js").read_text(encoding="utf-8")

SMALLEST, SIDEWAYS = (320, 568), (640, 360)

# Labels are fitted anew in the frame after a change of size.
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
