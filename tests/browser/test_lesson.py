from playwright.sync_api import expect

from tests.browser.tours import LOSES


def test_a_box_worked_out_unaided_by_the_link_for_a_class(server, arrive):
    teacher = arrive("/teachers?variant=missionary")
    link = teacher.page.get_by_label("The link to give them").input_value()
    server.deal_from(LOSES)  # 2+5, 4+4, 4+3, 2+6, 5+2
    pupil = arrive(link, remembers={"quick": True, "autoShut": True})  # which a lesson ignores
    pupil.go_on()
    expect(pupil.status).to_have_text("Which tiles make the same as the dice?")
    expect(pupil.page.get_by_role("link")).to_have_count(3)

    def offer(*tiles):
        for tile in tiles:
            pupil.pick(tile)
        assert pupil.tiles(".glow") == pupil.tiles(".dim:not(.shut)") == []
        expect(pupil.page.locator("#sum")).to_be_empty()
        pupil.go_on()

    assert "7." not in pupil.heard()
    pupil.press(pupil.button("I can’t go"))
    expect(pupil.status).to_have_text("Have another look. There is a way!")
    offer(4, 2)
    expect(pupil.status).to_have_text("4 + 2 makes 6. The dice make 7.")
    offer(1)
    expect(pupil.page.locator("#lesson")).to_have_text(
        "4 + 2 + 1 = 7Other ways to make 7: 7, 1+6, 2+5, 3+4"
    )
    for move in ([8], [7], [3, 5]):
        assert pupil.play(until="Shut")["lifted"] == []
        offer(*move)

    pupil.play(until="Shut")
    pupil.page.reload()
    expect(pupil.page).to_have_url(link)
    expect(pupil.status).to_have_text("Which tiles make the same as the dice?")
    pupil.press(pupil.button("I can’t go"))
    expect(pupil.status).to_have_text("Well spotted: nothing fits 7. You leave 2.")
    pupil.page.reload()
    expect(pupil.main).to_have_text("Play again")
    pupil.go_on()
    expect(pupil.main).to_have_text("Roll")
    assert pupil.tiles(".shut") == []


def test_a_lesson_with_three_dice_names_them_on_its_button(server, arrive):
    pupil = arrive("/learn?tiles=6&dice=3")
    assert pupil.look()["main"] == "Roll three"
    expect(pupil.button("Roll one die")).to_be_enabled()
