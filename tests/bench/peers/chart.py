"""Draws the output of op_speed.py and graph_speed.py as one SVG chart: chart.py OPS.txt NETWORKS.txt > speed.svg"""

import math
import re
import statistics
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path

ROW, TOP, PANEL, LABELS, OCTAVE = 14, 50, 440, 195, 42
TICKS = [1, 2, 4, 8, 16, 32]


def ratios_in(report: str) -> list[tuple[str, float]]:
    rows = re.findall(r"^(\S.*?)  +[\d -]+ ([\d.]+)x$", Path(report).read_text(), re.MULTILINE)
    return sorted(((name, float(ratio)) for name, ratio in rows), key=lambda row: -row[1])


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(words)}</text>'


def panel(left: int, title: str, peers: str, rows: list[tuple[str, float]]) -> Iterator[str]:
    def x_of(ratio: float) -> float:
        return left + LABELS + OCTAVE * math.log2(ratio)

    mean = statistics.geometric_mean(ratio for _, ratio in rows)
    yield text(left + 10, 20, f"{len(rows)} {title}: {mean:.1f} times as fast", 'font-size="15" font-weight="bold"')
    yield text(left + 10, 36, f"as the best of {peers}")
    bottom = TOP + ROW * len(rows)
    for tick in (tick for tick in TICKS if tick < 2 * rows[0][1]):
        yield f'<path d="M{x_of(tick):.0f} {TOP}V{bottom}" stroke="#ddd"/>'
        yield text(x_of(tick), bottom + ROW, f"{tick}x", 'text-anchor="middle"')
    for index, (name, ratio) in enumerate(rows):
        y, colour = TOP + ROW * (index + 0.5), "#2b7bba" if ratio >= 1 else "#c8553d"
        yield text(left + LABELS - 25, y + 4, name, 'text-anchor="end"')
        yield f'<path d="M{x_of(1):.0f} {y:.0f}H{x_of(ratio):.1f}" stroke="{colour}" stroke-width="{ROW - 4}"/>'
        yield text(x_of(max(ratio, 1)) + 4, y + 4, f"{ratio:.2f}")


def main() -> None:
    ops, networks = map(ratios_in, sys.argv[1:])
    size = f'width="{2 * PANEL}" height="{TOP + ROW * (len(ops) + 2)}"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="11">')
    print(f'<rect {size} fill="white"/>')
    print(*panel(0, "op workloads", "PyTorch, ONNX Runtime and oneDNN", ops), sep="\n")
    print(*panel(PANEL, "networks", "PyTorch and ONNX Runtime", networks), "</svg>", sep="\n")


if __name__ == "__main__":
    main()
