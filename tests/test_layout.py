from pathlib import Path

import grader


def test_the_grader_has_at_most_20_entries_at_its_top():
    assert len([path for path in Path(grader.__file__).parent.iterdir() if path.name != "__pycache__"]) <= 20
