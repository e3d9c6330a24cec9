from shutbox.server.pages import build
from tests.kit.commands import shutbox, wrong_call
from tests.kit.page_files import another_build


def test_an_export_replaces_an_earlier_one_and_nothing_else(tmp_path, monkeypatch):
    site = tmp_path / "site"
    (site / "static/pictures").mkdir(parents=True)
    (site / "timetable.html").write_text("Ours")
    builds = []
    for version in ("1", "2", "3", "3"):
        with monkeypatch.context() as patch:
            patch.setattr(build, "STATIC", another_build(tmp_path / str(len(builds)), version))
            assert shutbox("export-site", site).status == 0
            builds.append(build.current_build().name)

    # The one before the latest stays, for a page that is still open.
    kept = {each.name for each in (site / "static").iterdir()}
    assert kept == {"pictures", "build.json", *builds[1:]}
    page = (site / "index.html").read_text(encoding="utf-8")
    assert (builds[-1] in page, "{{" in page, '="/' in page) == (True, False, False)
    assert (site / "timetable.html").read_text() == "Ours"


def test_another_site_is_never_written_over(tmp_path):
    (tmp_path / "index.html").write_text("Our school")
    wrong_call("index.html is not from Shutbox", "export-site", tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Our school"]
    wrong_call("is a file", "export-site", tmp_path / "index.html")
