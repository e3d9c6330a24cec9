import shutil

from shutbox.server.pages import assets
from tests.kit.commands import shutbox, wrong_call


def test_an_export_replaces_an_earlier_one_and_nothing_else(tmp_path, monkeypatch):
    site = tmp_path / "site"
    (site / "static/pictures").mkdir(parents=True)
    (site / "timetable.html").write_text("Ours")
    builds = []
    for version in ("1", "2", "3", "3"):
        web = shutil.copytree(assets.WEB, tmp_path / str(len(builds)))
        (web / "icon.svg").write_text(f"<svg>{version}</svg>")
        monkeypatch.setattr(assets, "WEB", web)
        assert shutbox("export-site", site).status == 0
        builds.append(build := assets.current_build().name)

    # The one before the latest stays, for a page that is still open.
    assert {folder.name for folder in (site / "static").iterdir()} == {"pictures", *builds[1:]}
    page = (site / "index.html").read_text(encoding="utf-8")
    assert (build in page, "[[" in page.replace("[[1", ""), '="/' in page) == (True, False, False)
    assert (site / "timetable.html").read_text() == "Ours"


def test_another_site_is_never_written_over(tmp_path):
    (tmp_path / "index.html").write_text("Our school")
    wrong_call("index.html is not from Shutbox", "export-site", tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Our school"]
    wrong_call("is a file", "export-site", tmp_path / "index.html")
