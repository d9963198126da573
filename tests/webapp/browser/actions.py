"""What a person does on a page, in the page's own words."""

from playwright.sync_api import expect

from tests.webapp.support import PASSWORD


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=name, exact=True).click()


def fill(page, **fields):
    """Labels have their spaces written as underscores."""
    for label, value in fields.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(value)


def sign_in(page, email):
    fill(page, Email=email, Password=PASSWORD)
    press(page, "Sign in")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()


def write(page, source):
    page.locator(".cm-content").press("ControlOrMeta+a")
    page.keyboard.press("Backspace")
    page.keyboard.insert_text(source)


def submit(page, source, score):
    write(page, source)
    press(page, "Submit")
    expect(page.locator("#result .score")).to_have_text(f"{score}/100")
