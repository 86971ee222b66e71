"""Times whole networks on two SIMD targets, and fails if the narrower one is too far behind."""

import argparse
import sys
import tempfile
from pathlib import Path

import product
from graph_speed import NETWORKS, OTHER_NETWORKS, export


def best_times(file: Path, feeds: dict, targets: list[str], rounds: int) -> list[float]:
    def time(target: str, repeat: int) -> float:
        return product.run_model(file, feeds, ("--simd", target, "--repeat", repeat)).median_us

    repeats = {target: max(3, int(3e5 / time(target, 1))) for target in targets}
    runs = [[time(target, repeats[target]) for target in targets] for _ in range(rounds)]
    return [min(times) for times in zip(*runs)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wide", default="AVX3", help="as Highway names it; AVX3 is AVX-512")
    parser.add_argument("--narrow", default="AVX2")
    parser.add_argument("--most", type=float, default=2.2, help="the largest ratio that passes")
    parser.add_argument("--only", default="", help="run the networks whose name holds this text")
    parser.add_argument("--rounds", type=int, default=3, help="each target keeps its best median")
    options = parser.parse_args()
    print(f"{'median µs':26}{options.wide:>10}{options.narrow:>10}{'ratio':>10}")
    ratios = {}
    for name, (make, shape) in (NETWORKS | OTHER_NETWORKS).items():
        if options.only not in name:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, "network.onnx")
            feeds = {"x": export(make, shape, file)[1].numpy()}
            try:
                wide, narrow = best_times(file, feeds, [options.wide, options.narrow], options.rounds)
            except product.Refused as error:
                sys.exit(str(error))
        ratios[name] = narrow / wide
        print(f"{name:26}{wide:10.0f}{narrow:10.0f}{ratios[name]:9.2f}x", flush=True)
    worst = max(ratios, key=ratios.get)
    print(f"{options.narrow} takes at most {ratios[worst]:.2f}x the time of {options.wide} ({worst})")
    return int(ratios[worst] > options.most)


if __name__ == "__main__":
    sys.exit(main())
