"""Prometheus metrics."""

import os
from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess, values

from threadline.engine.types.turn import Turn

SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        labels = ["action", "destination"]
        self._turns = Counter("threadline_turns", "Turns taken.", labels, registry=registry)
        self._stages = Histogram(
            "threadline_stage_seconds", "Time in each stage of a turn.", ["stage"], buckets=SECONDS, registry=registry
        )
        self._whole = Histogram(
            "threadline_turn_seconds", "Time from message to stored reply.", buckets=SECONDS, registry=registry
        )
        self.errors = Counter("threadline_errors", "Frames and requests refused.", ["code"], registry=registry)
        self.busy = Counter("threadline_busy_refusals", "Those refused for overload.", registry=registry)
        self.reloads = Counter("threadline_reloads", "Reloads of the packs.", ["outcome"], registry=registry)
        self.sockets = Gauge(
            "threadline_open_sockets", "Open websockets.", multiprocess_mode="livesum", registry=registry
        )

    def count(self, turn: Turn, seconds: float) -> None:
        self._turns.labels(turn.action, turn.destination).inc()
        self._whole.observe(seconds)
        for stage, milliseconds in turn.milliseconds.items():
            self._stages.labels(stage).observe(milliseconds / 1000)

    def render(self) -> bytes:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        workers = CollectorRegistry()
        multiprocess.MultiProcessCollector(workers)  # type: ignore[no-untyped-call]
        return generate_latest(workers)


def share_metrics(folder: str) -> Callable[[int], None]:
    """Have the workers count in files, so that any of them reports for all. Returns what to tell of a dead one."""
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
    values.ValueClass = values.get_value_class()  # type: ignore[no-untyped-call]
    return multiprocess.mark_process_dead
