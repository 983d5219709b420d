"""The page, in headless Chromium."""

import shutil
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from ct_reports import model, wording
from ct_reports import page as html
from tests.reports import samples
from tests.reports.samples import CHECKERS, finding, full, hostile, large, report, result

DESKTOP, PHONE = 1200, 360
both_widths = pytest.mark.parametrize(
    "width",
    [pytest.param(DESKTOP, id="desktop"), pytest.param(PHONE, id="phone", marks=pytest.mark.long)],
)
both_hands = pytest.mark.parametrize("hand", ["mouse", "keyboard"])
FIRST = f"#finding-{finding().fingerprint}"

LOWEST_CONTRAST = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (c) => (c <= 10.3 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const behind = (element) => {
    const colour = channels(getComputedStyle(element).backgroundColor);
    return colour[3] === 0 ? behind(element.parentElement) : colour;
  };
  return Math.min(...[...document.querySelectorAll("body *")].map((element) => {
    const ratio = light(channels(getComputedStyle(element).color)) / light(behind(element));
    return Math.max(ratio, 1 / ratio);
  }));
}"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium-headless-shell")
    assert chromium, "these tests need Chromium: sudo apt-get install chromium-headless-shell"
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu"], timeout=300_000
        )


@pytest.fixture(scope="module")
def tabs(browser):
    """One for each set of options: a new tab costs more than a test does."""

    @cache
    def tab(**options):
        page = browser.new_page(permissions=["clipboard-read", "clipboard-write"], **options)
        page.set_default_timeout(120_000)
        page.trouble = []
        page.on(
            "request", lambda asked: asked.is_navigation_request() or page.trouble.append(asked)
        )
        page.on("console", lambda message: page.trouble.append(message.text))
        page.on("pageerror", lambda error: page.trouble.append(error))
        page.on("dialog", lambda dialog: (page.trouble.append(dialog.message), dialog.dismiss()))
        return page

    return tab


@pytest.fixture
def visit(tabs, tmp_path):
    """Opens a report. No visit may load anything else, raise a dialogue or log an error."""
    used = []

    def open_page(made, width=DESKTOP, link="", **options):
        path = tmp_path / f"report-{len(used)}.html"
        path.write_text(html.render(made))
        used.append(page := tabs(**options))
        page.trouble.clear()
        page.set_viewport_size({"width": width, "height": 800 if width == DESKTOP else 700})
        page.emulate_media(media="screen", color_scheme="light")
        page.goto(path.as_uri() + link)
        return page

    yield open_page
    assert not any(page.trouble for page in used)


def use(control, hand):
    if hand == "mouse":
        control.click()
    else:
        control.press("Enter")


def top_of(element):
    return round(element.bounding_box()["y"])


def test_the_first_screen_has_the_verdict_and_the_matrix_in_words(visit):
    results = [
        result(target=f"operation_{n}", backend=backend, checker=checker)
        for n in range(4)
        for backend in ("portable", "x86_64_mul", "x86_64_adx", "x86_64_avx2")
        for checker in CHECKERS
    ]
    page = visit(report(results), java_script_enabled=False)
    assert page.inner_text("h1") == "Clean"
    assert page.locator("#matrix td").all_inner_texts() == ["✓ clean"] * 64
    matrix = page.locator("#matrix").bounding_box()
    assert matrix["y"] + matrix["height"] <= 800


def test_every_part_is_there_and_every_link_leads_somewhere(visit):
    page = visit(full())
    text = page.inner_text(FIRST)
    for part in ("secret[i] != pub[i]", "jne 0x28", "k.so+0x1120", "01" + "00" * 31, "taint"):
        assert part in text
    assert finding().hint in text
    assert page.inner_text(f"{FIRST} .command").endswith("--call 'compare(secret[32])'")
    assert page.locator("#timing figure > svg").count() == 2
    assert "3–5, 9" in page.inner_text("#coverage")
    assert "did not check everything" in page.inner_text("#exceptions")
    assert "unchanged tree" in page.inner_text("#provenance")
    assert page.evaluate("[...document.links].every((a) => document.querySelector(a.hash))")


def test_text_has_enough_contrast_in_light_and_dark(visit):
    page = visit(full().model_copy(update={"results": (*full().results, result(waived=1))}))
    papers = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5  # WCAG 2, level AA
    assert len(papers) == 2


def test_hostile_text_is_shown_and_fits_a_phone(visit):
    page = visit(hostile(), width=360)
    page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    assert "<script>alert(1)</script>" in page.inner_text(".finding pre")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_print_is_light_and_unfolded(visit):
    page = visit(full())
    page.emulate_media(color_scheme="dark")
    reason = page.locator("#finding-w dd").first
    assert not reason.evaluate("(element) => element.checkVisibility()")
    page.emulate_media(media="print")
    assert reason.evaluate("(element) => element.checkVisibility()")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"


@both_widths
def test_the_first_screen_has_a_finding_however_much_else_there_is(visit, width):
    limits = [samples.not_run(decided_at=model.CodePlace(line=n, file="k.c")) for n in range(9)]
    made = large(60).model_copy(update={"not_run": limits, "missed": [samples.missed()]})
    expect(visit(made, width).locator(".finding pre .here").first).to_be_in_viewport(ratio=0.5)


@both_widths
@both_hands
def test_a_red_cell_leads_to_its_result_then_its_finding_and_back_again(visit, width, hand):
    page = visit(large(60), width)
    cell = page.locator("#matrix a").last
    cell.scroll_into_view_if_needed()
    cell_top = top_of(cell)
    use(cell, hand)
    row = page.locator(":target")
    expect(row.locator("p").first).to_be_in_viewport()
    assert "timing target_14" in row.locator("p").first.inner_text()

    link = page.locator(f"#{row.get_attribute('id')}").get_by_text("leak: src/file_59.c")
    link.scroll_into_view_if_needed()
    link_top = top_of(link)
    use(link, hand)
    expect(page.locator(".finding:target pre").first).to_be_in_viewport()
    expect(page.locator(".finding:target > summary")).to_be_focused()

    for left, top in ((link, link_top), (cell, cell_top)):
        page.go_back()
        expect(left).to_be_focused()
        assert top_of(left) == pytest.approx(top, abs=2)


def test_a_result_names_its_backend_and_links_to_its_plots_and_back(visit):
    timed = result(backend="portable", checker="timing", timing=[samples.timing(detectable=1)])
    page = visit(report([timed]))
    assert "no difference above 1 cycle" in page.inner_text("header")
    assert "1 cycles" not in page.inner_text("body")
    page.click("#matrix a")
    assert "compare on portable" in page.inner_text(":target > p")
    page.click(":target a")
    expect(page.locator(":target figure").first).to_be_in_viewport()
    page.click(":target a")
    assert page.locator("#evidence :target").count() == 1


def test_a_link_names_the_same_finding_in_the_next_report(visit):
    found = [finding(fingerprint=f"{n:016x}", line=n) for n in range(1, 9)]
    page = visit(report(findings=found))
    link = page.locator(".finding").nth(4).locator(".link").get_attribute("href")
    page = visit(report(findings=found[::-1]), link=link)
    assert "kernel.c:5 " in page.inner_text(".finding[open]:target > summary")

    # As when a link is pasted into the open tab.
    page.goto(f"{page.url[:-1]}1")
    expect(page.locator("#finding-0000000000000001 pre").first).to_be_in_viewport()
    page.goto(f"{page.url[:-1]}f")
    expect(page.get_by_role("alert")).to_be_in_viewport()


@both_widths
@both_hands
def test_the_command_is_copied_exactly(visit, width, hand):
    command = ("ct-check", "run", f"{hand} {width}.c", "--call", "f(secret[32]) -> void")
    page = visit(samples.leaky(reproduce=command), width)
    if hand == "keyboard":
        page.locator(".finding pre").last.focus()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    else:
        page.click(".copyable button")
    expect(page.locator(".copyable output")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == wording.command(command)


@both_widths
def test_the_matrix_is_filtered_and_is_one_tab_stop(visit, width):
    page = visit(large(60), width)
    page.locator("#matrix input").press_sequentially("TARGET_1 leak")
    assert page.inner_text("#matrix output") == "6 of 15"
    assert page.locator("#matrix tbody tr:visible").count() == 6
    for key in ("Tab", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    chosen = page.locator("#matrix tr", has_text="target_10").locator("a").nth(1)
    expect(chosen).to_be_focused()
    page.keyboard.press("Tab")
    assert page.locator("#matrix :focus").count() == 0
    page.keyboard.press("Shift+Tab")
    expect(chosen).to_be_focused()


def test_the_findings_are_filtered_and_a_link_shows_a_hidden_one(visit):
    page = visit(large(12))
    page.fill("#findings input", "FILE_7.c branch")
    assert page.inner_text("#findings output") == "1 of 12"
    assert "file_7.c" in page.inner_text(".finding:not([hidden])")
    page.get_by_text("leak: src/file_11.c").click()
    assert "gather the differences" in page.inner_text(":target")


def test_a_phone_shows_every_verdict_whole(visit):
    standings = [{"verdict": each} for each in model.Verdict] + [{"waived": 1}, {}]
    results = [result(checker=f"checker{n}", **each) for n, each in enumerate(standings)]
    page = visit(report(results), 320)
    words = [text[2:] for text in page.locator("#matrix .badge").all_inner_texts()]
    assert words == ["clean", "leak", "inconclusive", "skipped", "waived", "clean"]
    overflows = """(badges) => badges.filter((badge) => badge.scrollWidth > badge.clientWidth
      || badge.getBoundingClientRect().right > badge.closest("td").getBoundingClientRect().right)"""
    assert page.locator("#matrix .badge").evaluate_all(overflows) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_timing_difference_stands_in_the_card_of_its_cause(visit):
    page = visit(samples.measured(), link="#finding-slow")
    assert page.locator(".finding").count() == 1
    expect(page.locator(f"{FIRST} #finding-slow")).to_be_in_viewport()
    page.click("#finding-slow >> text=Plots")
    expect(page.locator(":target figure").first).to_be_in_viewport()


def test_a_waived_leak_is_nowhere_called_clean(visit):
    saw = result(checker="timing", waived=1, timing=[samples.timing(4)])
    page = visit(report([saw], [finding(status="waived", reason="see `design`")]))
    assert page.inner_text("h1") == "Clean with 1 leak waived"
    assert set(page.locator(".badge").all_text_contents()) == {"! waived"}
    assert page.locator(".finding dd code").first.text_content() == "design"
    assert "`" not in page.text_content("main")
