import subprocess
import sys
import zipfile
from pathlib import Path

from tests.kit.serving import process
from tests.kit.visitor import Visitor

ROOT = Path(__file__).parents[1]


def test_a_wheel_serves_the_whole_game_from_another_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    # The folder that Python starts in comes before the checkout, as the marked file shows.
    (tmp_path / "shutbox/web/from-the-wheel.txt").touch()
    web = ROOT / "src/shutbox/web"
    files = ["from-the-wheel.txt", *(file.relative_to(web) for file in web.rglob("*.*"))]

    with process("--port", 0, "--db", "db", cwd=tmp_path) as (_, url), Visitor(url) as ann:
        assets = "/static/" + ann.get(url).text.split("/static/")[1].split("/")[0]
        assert [file for file in files if ann.get(f"{url}{assets}/{file}").is_error] == []
        for language in ("en", "de", "fr", "es"):
            page = ann.get(
                f"{url}/rules", headers={"Accept-Language": f"it, {language};q=0.8, en;q=0.1"}
            )
            assert f'<html lang="{language}">' in page.text
        assert ann.play(ann.start(level="hard"))["status"] == "finished"
