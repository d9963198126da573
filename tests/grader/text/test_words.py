import pytest

from grader.text.words import fraction, listed, number, printable, visible


@pytest.mark.parametrize(("items", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_listed(items, text):
    assert listed(iter(items)) == text


def test_numbers():
    assert list(map(number, [0, 100, 17.5, 1000 / 3])) == ["0", "100", "17.5", "333.33"]
    assert list(map(fraction, [1 / 3, 1, 0.12345678])) == ["1/3 = 33.3%", "100%", "12.3%"]


def test_a_name_keeps_its_joiner_and_code_shows_it():
    assert visible("a\u200cb\x1b") == "a\u200cb\\x1b"
    assert printable("a\u200cb\x1b") == "a\\u200cb\\x1b"
