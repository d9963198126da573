"""Draft a revision from the difference between the models and the revisions so far."""

import sys

from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy import make_url

from migrations import configured

with configured(make_url("sqlite://")) as config:
    command.upgrade(config, "head")
    number = len(list(ScriptDirectory.from_config(config).walk_revisions())) + 1
    command.revision(config, sys.argv[1], autogenerate=True, rev_id=f"{number:04}")
