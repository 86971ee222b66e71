"""Times every kernel family on awkward shapes, types and strides, and ranks the cases by distance from the best peer.

Other types than float32, and strided inputs, are compared with PyTorch alone.
"""

import argparse
import os
import re
import statistics
import sys

import numpy as np
import peers
import product
import torch
import torch_ops
from sweep_cases import Workload, workloads

TOLERANCES = {"float16": 1e-2, "float32": 2e-4}
# These gradients take no saved indices, so the peers' times include the forward pass that saves theirs.
FIND_MAXIMA_AGAIN = {"global_max_pool_bp", "adaptive_max_pool_bp", "max_roi_pool_bp"}


def inputs_of(workload: Workload) -> tuple[list[np.ndarray], dict]:
    inputs, args = workload.make()
    scale = 30 if workload.dtype.startswith("int") else 1
    inputs = [(a * scale).astype(workload.dtype) if a.dtype == np.float32 else a for a in inputs]
    if workload.op == "max_pool_bp" and workload.dtype != "float32":  # rounding makes new ties
        inputs[2] = torch_ops.evaluate("max_pool", inputs[:1], args)[1]
    if workload.column_major:
        inputs[0] = np.asfortranarray(inputs[0])
    return inputs, args


def measure(workload: Workload, threads: int) -> dict[str, float | None]:
    op, (inputs, args) = workload.op, inputs_of(workload)
    want = torch_ops.evaluate(op, inputs, args)
    plain = workload.dtype == "float32" and not workload.column_major
    times = {
        "torch": peers.median_us(torch_ops.prepare(op, inputs, args)),
        "ort": peers.time_ort(op, inputs, args, threads) if plain else None,
        "onednn": peers.time_onednn(op, inputs, want, args) if plain else None,
        "floor": peers.time_floor(sum(a.nbytes for a in inputs[op.endswith("_bp") :]), sum(a.nbytes for a in want)),
    }
    if op in FIND_MAXIMA_AGAIN:
        forward, primals = op.removesuffix("_bp"), inputs[:-1]
        times["torch"] += peers.median_us(torch_ops.prepare(forward, primals, args))
        if times["onednn"]:
            times["onednn"] += peers.time_onednn(forward, primals, inputs[-1:], args)
    repeat = int(np.clip(peers.SECONDS * 1e6 / min(t for t in list(times.values())[:3] if t), 7, 1000))
    result = product.run_op(op, inputs, args, ("--threads", threads, "--repeat", repeat))
    if fault := product.mismatch(result.outputs, want, TOLERANCES.get(workload.dtype, 1e-9)):
        raise product.Refused(fault)
    return {**times, "ours": result.median_us}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="run the cases whose name matches this regular expression")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--rounds", type=int, default=2, help="for a case that is behind; each keeps its best median")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    peers.SECONDS = 0.02
    print(f"{'median µs':44}" + "".join(f"{h:>9}" for h in "torch ort onednn floor ours".split()), " best/ours")
    ratios, broken = {}, 0
    for workload in (each for each in workloads() if re.search(options.only, each.name)):
        runs: list[dict] = []
        try:
            while len(runs) < (options.rounds if ratios.get(workload.name, 0) < 1 else 1):
                runs.append(measure(workload, options.threads))
                times = peers.best_of(len(runs), iter(runs).__next__)
                ratios[workload.name] = min(times[p] for p in ("torch", "ort", "onednn") if times[p]) / times["ours"]
        except (product.Refused, product.Crashed) as error:
            broken += 1
            print(f"{workload.name:44} FAILED: {error}")
            continue
        cells = "".join(f"{t:9.1f}" if t else f"{'-':>9}" for t in times.values())
        print(f"{workload.name:44}{cells}{ratios[workload.name]:9.2f}x", flush=True)
    print("worst:", ", ".join(f"{name} {ratios[name]:.2f}x" for name in sorted(ratios, key=ratios.get)[:10]))
    print(f"ours: {statistics.geometric_mean(ratios.values()):.2f}x the best peer over {len(ratios)} cases")
    return int(broken > 0)


if __name__ == "__main__":
    sys.exit(main())
