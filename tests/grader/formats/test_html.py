import math
import re
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import sync_playwright

from grader.formats import plots, render
from grader.formats.html import STYLESHEET, fragment
from grader.report.evidence import Curve, Point, Rate


@pytest.fixture(scope="module")
def page(missing):
    chromium = shutil.which("chromium") or missing("Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_page(viewport={"width": 340, "height": 700})
        browser.close()


def test_the_page_leads_with_one_failure_and_folds_what_passed(page, report):
    page.set_content(render(report, "html"))
    assert "Sorts small lists" in page.locator(".check").first.inner_text()
    assert page.locator("pre.call").inner_text() == "random.seed(7)\nsolve([2, 1])"
    assert "For staff only" in page.locator(".staff").text_content()
    assert page.locator(".curve:visible .caption").all_inner_texts() == ["Steps on sorted input"]
    assert page.locator(".curve:visible path.stopped").count() == 1
    passed = page.locator(".check.passed", has_text="Errs rarely")
    assert not passed.locator(".rate").is_visible()
    passed.locator("summary").click()
    assert "56 runs" in passed.locator(".rate").inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_a_cost_past_the_bound_is_drawn_past_it(page, report):
    page.set_content(render(report, "html"))
    cost, bound = (page.locator(f".curve.beyond polyline.{line}").bounding_box() for line in ("yours", "limit"))
    assert cost["y"] < bound["y"] - 30
    rate, allowed = (page.locator(f".rate.beyond {part}").bounding_box() for part in ("circle", ".allowed"))
    assert rate["x"] > allowed["x"] + allowed["width"]


def test_a_students_text_stays_text(page, hostile):
    page.set_content(render(hostile, "html", file="<img src=x>.py"))
    assert page.locator("script, img, a").count() == 0
    assert "<script>alert(1)</script>]]>&amp;" in page.locator("pre.printed").inner_text()


def test_a_fragment_suits_a_strict_content_policy(report):
    assert not re.search(r"<style|<script|\sstyle=|\son\w+=", fragment(report))
    rules = re.findall(r"^\s*([^\s@/}][^{}\n]*)\{", STYLESHEET.read_text("utf-8"), re.MULTILINE)
    assert rules
    assert all(rule.startswith(".report") for rule in rules)


def test_a_practice_run_shows_its_calls_and_no_score(page, report):
    check = replace(report.checks[2], status="passed", max_score=0)
    page.set_content(render(replace(report, checks=[check]), "html"))
    assert page.locator("pre.printed").is_visible()
    assert page.locator(".score, .headline").count() == 0


COSTS = st.floats(0, 1e15)


@given(st.lists(st.builds(Point, st.integers(0, 10**9), COSTS, COSTS), min_size=1, max_size=12))
def test_any_curve_stays_within_its_axes(points):
    plot = plots.growth(Curve(family="", unit="", variable="n", bound="n", points=points, passed=True))
    assert all(0 <= place <= 100 for mark in plot.marks for place in (mark.x, mark.cost, mark.bound))
    assert 1 <= len(plot.y_ticks) <= 6


@given(st.floats(-1e12, 1e12, allow_subnormal=False) | st.just(math.inf), st.integers(0, 1000))
def test_any_mean_stays_on_its_scale_and_on_its_side_of_the_bound(value, bound):
    rate = Rate(call="", event="", quantity="mean", bound=bound, worse=bound, value=value, passed=True, trials=1)
    gauge = plots.gauge(rate)
    assert 0 <= gauge.value <= 100
    assert gauge.value >= gauge.bound if value >= bound else gauge.value <= gauge.bound
