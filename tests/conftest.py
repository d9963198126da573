import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def missing():
    """Call it with a reason when a browser or server is absent: that skips the test, but fails it in CI."""
    return pytest.fail if os.environ.get("CI") else pytest.skip
