import re

from playwright.sync_api import expect


def face(player, die, number):
    return player.page.get_by_role("group", name=f"Die {die}").get_by_role(
        "button", name=str(number)
    )


def test_the_adviser_at_a_real_box(arrive):
    player = arrive("/adviser?open=1-5,7")
    page, best = player.page, player.page.locator(".ranking tbody th").first
    player.press(face(player, 2, 4))
    expect(page.get_by_text("Enter one more die.")).to_be_visible()
    page.reload()
    player.press(face(player, 1, 3))
    expect(best).to_have_text("7")
    grid = page.locator(".compared > div", has_text="After 3 + 4")
    expect(grid).to_contain_text("31 throws of 36 fit.")
    expect(grid.locator(".squares b")).to_have_count(31)
    expect(grid.get_by_role("img").first).to_have_accessible_name(
        re.compile("1 with 1, 2, 4, 5 or 6;")
    )

    page.get_by_text("Variants and house rules").click()
    page.locator("#rule-tiles").select_option("10")
    expect(page).to_have_url(re.compile("open=1,2,3,4,5,7,10&roll=3,4"))

    page.get_by_label("Goal").select_option("Leave at most…")
    page.locator("#target").fill("")
    expect(page.locator(".problem")).to_contain_text("whole number")
    page.locator("#target").press_sequentially("5")
    player.press(page.locator("#open-10"))
    expect(page).to_have_url(re.compile("open=1,2,3,4,5,7&roll=3,4&goal=at-most%3A5"))

    page.get_by_role("radio", name="3 + 4").check()
    player.press(player.button("Shut 3 + 4 and go on"))
    expect(page).to_have_url(re.compile("open=1,2,5,7&roll=&"))
    expect(best).to_have_text("2 dice")


def test_the_adviser_explains_its_bars_only_where_a_row_covers_several_penalties(arrive):
    player = arrive("/adviser?roll=3,4")
    chart = player.page.locator(".bars")
    expect(chart).to_contain_text("the average chance of just one")
    player.open("/adviser?open=1-5,7&roll=3,4")
    expect(chart).to_contain_text("23.8%")
    expect(chart).not_to_contain_text("the average chance of just one")


def test_nine_tiles_stay_in_one_row_in_a_narrow_frame(arrive):
    page = arrive("/adviser").page
    page.set_viewport_size({"width": 320, "height": 640})
    first, last = (page.locator(f"#open-{tile}").bounding_box() for tile in (1, 9))
    assert first["y"] == last["y"]


def test_the_advisers_form_takes_no_tap_just_after_a_move(arrive):
    player = arrive(None, hurry=False).stop_the_clock().open("/adviser?roll=3,4")
    player.press(player.button("Shut 7 and go on"))
    tile = player.page.locator("#open-1")
    player.press_at_once(tile)
    player.let_pass(400)
    player.press(player.page.locator("#open-2"))
    expect(player.page).to_have_url(re.compile("open=1,3,4,5,6,8,9&"))


def test_the_adviser_never_shows_the_answer_to_another_question(arrive):
    player = arrive("/adviser?roll=3,4")
    page, best = player.page, player.page.locator(".ranking tbody th").first
    player.excuse("ERR_INTERNET_DISCONNECTED", "429")
    expect(best).to_have_text("7")
    player.context.set_offline(True)
    for number in (6, 5):
        player.press(face(player, 1, number))
        expect(page.locator(".pending")).to_be_visible()
        expect(page.locator(".ranking, .throw-grid")).to_have_count(0)
    player.context.set_offline(False)
    expect(best).to_have_text("9")

    refusal = {"json": {"code": "too-fast", "detail": "Wait."}, "headers": {"Retry-After": "90"}}
    page.route("**/api/advice?*", lambda route: route.fulfill(status=429, **refusal), times=1)
    player.press(face(player, 1, 4))
    expect(page.locator(".problem")).to_be_visible()
    expect(best).to_have_count(0)
    player.press(player.button("Try again"))
    expect(best).to_have_text("8")


def test_every_link_to_the_adviser_or_the_lab_works_or_says_what_is_wrong(arrive):
    player = arrive(None)
    for address, said in {
        "/adviser?roll=7": "Throw: 7 in all",
        "/adviser?open=1,4&roll=0,4": "Shut 4 and go on",
        "/adviser?open=&roll=3,4": "Every tile is shut",
        "/adviser?open=1,12": "“open=1,12”",
        "/adviser?open=all": "“open=all”",
        "/adviser?roll=7,1": "“roll=7,1”",
        "/adviser?roll=1,2,3": "“roll=1,2,3”",
        "/adviser?goal=win": "“goal=win”",
        "/adviser?rows=2&open=1": "Both are open below",
        "/adviser?variant=jackpot&roll=7": "the faces matter",
        "/adviser?variant=the-300": "twelve tiles or fewer",
        "/adviser?variant=unlucky-seven": "A throw of 7 never fits",
        "/adviser?rol=3,4": "Did you mean “roll”?",
        "/lab?varient=junior": "Did you mean “variant”?",
        "/lab?tiles=-5": "“tiles=-5”",
        "/lab?tiles=6.5": "“tiles=6.5”",
        "/lab?experiment=rce": "“experiment=rce”",
        "/lab?experiment=race&variant=two-rows": "twelve tiles or fewer",
        "/lab?aim=counting.": "One die is thrown",
        "/lab?variant=junior": "One die is thrown",
    }.items():
        expect(player.visit(address).page.locator("#sheet")).to_contain_text(said)


def test_the_labs_throws_add_up_until_reset(arrive):
    player = arrive("/adviser", reduced_motion="reduce")
    page, count = player.page, player.page.locator(".count")
    player.follow("The chance lab")
    for name in ("+10,000", "+10:", "+10:"):
        player.press(page.get_by_role("button", name=name))
    expect(count).to_have_text("10,020 throws")
    times = page.locator(".settling td:nth-child(3)").all_text_contents()
    assert sum(int(each.replace(",", "")) for each in times) == 10_020
    expect(page.locator(".settling tbody tr").nth(5).locator("td").last).to_have_text("16.7%")

    page.get_by_label("Race two ways of playing").check()
    expect(count).to_have_text("0 races")
    player.press(page.get_by_role("button", name="+100"))
    player.follow("Ask the adviser")
    player.heading("The adviser")
    page.go_back()
    expect(count).to_have_text("100 races")
    page.reload()
    expect(count).to_have_text("100 races")
    page.get_by_label("Throw dice").check()
    expect(count).to_have_text("10,020 throws")
    player.follow("Ask the adviser")
    player.follow("The chance lab")
    expect(count).to_have_text("10,020 throws")
    player.press(player.button("Start again"))
    expect(count).to_have_text("0 throws")
