"""The geometry of the timing plots, in the coordinates of their SVG."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ct_reports.model import Histogram

WIDTH, HEIGHT = 440, 200
LEFT, RIGHT, TOP, BOTTOM = 52, 410, 10, 162
_FEWEST_TICKS = 3

Tick = tuple[float, str]  # position, label


@dataclass(frozen=True)
class Plot:
    lines: dict[str, str]  # a series' name, and the points of its polyline
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    end: tuple[float, float] | None = None  # marked, since a curve may have only this point


@dataclass(frozen=True)
class _Axis:
    low: float
    high: float
    start: float
    end: float

    def at(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(self.start + share * (self.end - self.start), 1)

    def ticks(self, suffix: str = "") -> list[Tick]:
        """At three to eight round values."""
        span = self.high - self.low
        if not 1e-18 < span < 1e18:
            return [(self.at(self.low), f"{self.low:g}{suffix}")]
        power = 10.0 ** math.floor(math.log10(span))
        for step in (power * factor for factor in (5, 2, 1, 0.5, 0.25, 0.2)):
            multiples = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
            if len(multiples) >= _FEWEST_TICKS:
                break
        return [(self.at(n * step), f"{n * step:,.10g}{suffix}") for n in multiples]


def distributions(histogram: Histogram) -> Plot:
    """Each class as shares of its own total, since the classes differ in size."""
    shares = {
        name: [100 * count / max(sum(counts), 1) for count in counts]
        for name, counts in (("fixed", histogram.fixed), ("random", histogram.random))
    }
    edges = histogram.edges
    x = _Axis(edges[0], edges[-1], LEFT, RIGHT)
    y = _Axis(0, 1.05 * max(1, *shares["fixed"], *shares["random"]), BOTTOM, TOP)
    lines = {}
    for name, heights in shares.items():
        steps = [(edges[i + side], height) for i, height in enumerate(heights) for side in (0, 1)]
        lines[name] = _points([(edges[0], 0), *steps, (edges[-1], 0)], x, y)
    return Plot(lines, x.ticks(), y.ticks("%"))


def t_curve(curve: Sequence[tuple[int, float]], threshold: float | None) -> Plot:
    x = _Axis(0, max(measurements for measurements, _ in curve), LEFT, RIGHT)
    y = _Axis(0, 1.15 * max(1, threshold or 0, *(abs(t) for _, t in curve)), BOTTOM, TOP)
    lines = {"t": _points([(measurements, abs(t)) for measurements, t in curve], x, y)}
    if threshold is not None:
        lines["threshold"] = _points([(x.low, threshold), (x.high, threshold)], x, y)
    measurements, t = curve[-1]
    return Plot(lines, x.ticks(), y.ticks(), (x.at(measurements), y.at(abs(t))))


def _points(points: Iterable[tuple[float, float]], x: _Axis, y: _Axis) -> str:
    return " ".join(f"{x.at(across):g},{y.at(up):g}" for across, up in points)
