"""The log, on standard error: warnings as text, or one JSON object a line with an entry for each job too."""

import logging

from pythonjsonlogger.json import JsonFormatter


def configure(log_format: str) -> None:
    handler = logging.StreamHandler()
    if log_format == "json":
        names = {"levelname": "level", "name": "logger"}
        handler.setFormatter(JsonFormatter("%(levelname)s %(name)s %(message)s", rename_fields=names, timestamp=True))
        logging.getLogger("webapp").setLevel(logging.INFO)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", handlers=[handler])
    logging.captureWarnings(True)
