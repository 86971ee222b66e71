"""Times ResNet-50 from its file to the first result, and measures peak memory, beside ONNX Runtime.

Ours is the whole command-line process. ONNX Runtime is not charged for starting Python or for its imports.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import product
from graph_speed import NETWORKS, export

PEER = """
import sys, time, numpy, onnxruntime
def megabytes(key):
    return next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith(key)) / 1024
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = int(sys.argv[3])
before, start = megabytes("VmRSS"), time.perf_counter()
session = onnxruntime.InferenceSession(sys.argv[1], options)
session.run(None, {"x": numpy.load(sys.argv[2])})
print(1e3 * (time.perf_counter() - start), megabytes("VmHWM") - before)
"""
# A process inherits its parent's peak, so a small parent starts ours.
OURS = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(1e3 * (time.perf_counter() - start), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def measure(script: str, *arguments: object) -> list[float]:
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return [float(word) for word in subprocess.check_output(command, env=product.plain_environment()).split()]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        model, feed = Path(scratch, "resnet50.onnx"), Path(scratch, "x.npy")
        np.save(feed, export(*NETWORKS["resnet50"], model)[1].numpy())
        ours = (OURS, product.BINARY, "run", model, "--input", f"x={feed}")
        rounds = [(measure(PEER, model, feed, os.cpu_count()), measure(*ours)) for _ in range(7)]
    for name, runs in zip(("ort", "ours"), zip(*rounds)):
        milliseconds, megabytes = map(statistics.median, zip(*runs))
        print(f"{name:5}{milliseconds:7.0f} ms{megabytes:7.0f} MiB")


if __name__ == "__main__":
    main()
