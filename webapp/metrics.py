"""The queue's health for Prometheus. It is read from the database, so it covers every machine, and names nobody."""

import shutil
from collections.abc import Iterator
from datetime import timedelta

from prometheus_client import CollectorRegistry, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import func, select

from grader.errors import UsageError
from webapp.database import db
from webapp.models import UNFINISHED, FirstGrading, Job, now
from webapp.queue import hosts
from webapp.queue.pool import WorkerPool

RECENT = timedelta(minutes=10)
SAMPLE = 1000
STATES = (*UNFINISHED, "fault")


def serve(pool: WorkerPool, port: int) -> None:
    """On loopback and on a port of its own, which the site's proxy never reaches."""
    registry = CollectorRegistry()
    registry.register(Queue(pool))
    try:
        start_http_server(port, "127.0.0.1", registry)
    except OSError as error:
        raise UsageError(f"Cannot serve metrics on port {port}: {error.strerror}.") from None


class Queue(Collector):
    def __init__(self, pool: WorkerPool) -> None:
        self.pool = pool

    def collect(self) -> Iterator[GaugeMetricFamily]:
        with self.pool.app.app_context():
            gauges = [_jobs(), _oldest(), _waits()]
            ready = self.pool.ready + hosts.workers()
        yield from gauges
        yield GaugeMetricFamily("algomark_workers", "Workers that are up, on all machines.", ready)
        free = shutil.disk_usage(self.pool.settings.data).free
        yield GaugeMetricFamily("algomark_disk_free_bytes", "Room left for the data folder.", free)


def _jobs() -> GaugeMetricFamily:
    gauge = GaugeMetricFamily("algomark_jobs", "Jobs that wait, run, or ended in a fault.", labels=["kind", "state"])
    counted = select(Job.kind, Job.state, func.count()).where(Job.state.in_(STATES)).group_by(Job.kind, Job.state)
    counts = {(kind, state): count for kind, state, count in db.session.execute(counted)}
    for kind in Job.__mapper__.polymorphic_map:
        for state in STATES:
            gauge.add_metric([kind, state], counts.get((kind, state), 0))
    return gauge


def _oldest() -> GaugeMetricFamily:
    since = db.session.scalar(select(func.min(FirstGrading.received_at)).where(FirstGrading.state == "waiting"))
    seconds = (now() - since).total_seconds() if since else 0
    return GaugeMetricFamily("algomark_oldest_wait_seconds", "Age of the oldest waiting submission.", seconds)


def _waits() -> GaugeMetricFamily:
    gauge = GaugeMetricFamily("algomark_wait_seconds", "How long recent submissions waited.", labels=["quantile"])
    latest = select(FirstGrading.received_at, FirstGrading.started_at).order_by(FirstGrading.id.desc()).limit(SAMPLE)
    since = now() - RECENT
    waits = sorted(start - receipt for receipt, start in db.session.execute(latest) if start and start > since)
    for share in (0.5, 0.95) if waits else ():
        gauge.add_metric([str(share)], waits[int(share * len(waits))].total_seconds())
    return gauge
