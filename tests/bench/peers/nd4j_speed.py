"""Times four SameDiff networks beside real ND4J, in its default build and its fastest, and checks the outputs."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import product

ORACLE = Path(__file__).parents[2] / "nd4j" / "run"
NETWORKS = ["lenet", "resnet18", "mobilenet", "video3d"]
WIDEST = "avx512" if "avx512f" in Path("/proc/cpuinfo").read_text() else "avx2"
BUILDS = {"nd4j": "", "nd4j+onednn": f"onednn-{WIDEST}"}


def time_nd4j(build: str, model: Path, feed: Path, threads: int) -> float:
    command = [ORACLE, "time", model, feed, str(threads)]
    done = subprocess.run(command, env=os.environ | {"ND4J_BUILD": build}, capture_output=True, text=True, check=True)
    return json.loads(done.stdout.splitlines()[-1])["median_us"]


def time_ours(model: Path, feed: Path, expected: Path, threads: int) -> float:
    flags = ("--output", "output", "--threads", threads, "--repeat", 100)
    result = product.run_model(model, {"input": np.load(feed)}, flags)
    if fault := product.mismatch(result.outputs, [np.load(expected)], 1e-4):
        raise SystemExit(f"{model.stem}: {fault}")
    return result.median_us


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    threads = parser.parse_args().threads
    ratios: dict[str, list[float]] = {name: [] for name in BUILDS}
    print(f"{'median µs':12}" + "".join(f"{name:>14}" for name in [*BUILDS, "ours"]))
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([ORACLE, "networks", folder], capture_output=True, check=True)
        for network in NETWORKS:
            model, feed, expected = (Path(folder, network + end) for end in (".fb", ".input.npy", ".expected.npy"))
            theirs = {name: time_nd4j(build, model, feed, threads) for name, build in BUILDS.items()}
            ours = time_ours(model, feed, expected, threads)
            print(f"{network:12}" + "".join(f"{time:14.0f}" for time in [*theirs.values(), ours]), flush=True)
            for name, time in theirs.items():
                ratios[name].append(time / ours)
    for name, values in ratios.items():
        print(f"ours: {statistics.geometric_mean(values):.2f}x {name}, worst {min(values):.2f}x")


if __name__ == "__main__":
    main()
