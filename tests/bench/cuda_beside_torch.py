"""Times the window ops beside PyTorch's on one GPU, both with CUDA events, after checking that they agree."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

aten: Any = torch.ops.aten


@dataclass
class Case:
    """Tensors are channels first in shape, and may be channels last in memory."""

    name: str
    op: str
    inputs: list[Tensor]
    args: dict[str, object]
    peer: Callable[[], Tensor]
    channels_last: bool = False


def window(rank: int, kernel: int, stride: int, pad: int) -> tuple[dict[str, object], list[list[int]]]:
    """Our arguments, and PyTorch's."""
    ours: dict[str, object] = {"kernel": [kernel] * rank, "strides": [stride] * rank, "pads": [pad] * 2 * rank}
    return ours, [[kernel] * rank, [stride] * rank, [pad] * rank]


def pooling_cases(name: str, x: Tensor, sizes: tuple[int, int, int], last: bool) -> Iterator[Case]:
    rank = x.dim() - 2
    args, theirs = window(rank, *sizes)
    if last:
        x = x.movedim(1, -1).contiguous().movedim(-1, 1)
    maximum, average = getattr(aten, f"max_pool{rank}d_with_indices"), getattr(aten, f"avg_pool{rank}d")
    max_backward = getattr(aten, f"max_pool{rank}d_with_indices_backward")
    average_backward = getattr(aten, f"avg_pool{rank}d_backward")
    y, indices = maximum(x, *theirs)
    dy, indexed = torch.randn_like(y), {**args, "indices": "plane"}
    for op, inputs, given, peer in (
        ("max_pool", [x], args, lambda: maximum(x, *theirs)[0]),
        ("max_pool_bp", [x, dy, indices], indexed, lambda: max_backward(dy, x, *theirs, [1] * rank, False, indices)),
        ("avg_pool", [x], args, lambda: average(x, *theirs, False, False)),
        ("avg_pool_bp", [x, dy], args, lambda: average_backward(dy, x, *theirs, False, False, None)),
    ):
        yield Case(f"{op} {name}", op, inputs, given, peer, last)


def padding_cases(x: Tensor, mode: str, torch_mode: str, backward: Any, width: int) -> Iterator[Case]:
    widths = [width] * 2 * (x.dim() - 2)
    paddings = torch.tensor([[0, 0]] * 2 + [[width, width]] * (x.dim() - 2))
    dy = torch.randn_like(functional.pad(x, widths, torch_mode))
    yield Case(f"pad {mode}", "pad", [x, paddings], {"mode": mode}, lambda: functional.pad(x, widths, torch_mode))
    if backward is not None:
        yield Case(f"pad_bp {mode}", "pad_bp", [x, paddings, dy], {"mode": mode}, lambda: backward(dy, x, widths))


def column_cases(x: Tensor, kernel: int, stride: int, pad: int) -> Iterator[Case]:
    args, size, name = window(2, kernel, stride, pad)[0], list(x.shape[2:]), f"{kernel}/{stride}"
    columns = functional.unfold(x, kernel, 1, pad, stride)
    yield Case(f"unfold {name}", "unfold", [x], args, lambda: functional.unfold(x, kernel, 1, pad, stride))
    folded = {**args, "image_shape": size}
    yield Case(
        f"fold {name}", "fold", [columns], folded, lambda: functional.fold(columns, size, kernel, 1, pad, stride)
    )


def all_cases(batch: int, device: str) -> Iterator[Case]:
    def noise(*shape: int) -> Tensor:
        return torch.randn(batch * shape[0], *shape[1:], device=device)

    for last in (False, True):
        yield from pooling_cases("3/2", noise(2, 64, 112, 112), (3, 2, 1), last)
        yield from pooling_cases("2/2", noise(2, 256, 56, 56), (2, 2, 0), last)
        yield from pooling_cases("3/1", noise(4, 288, 35, 35), (3, 1, 1), last)
        yield from pooling_cases("5/1", noise(4, 256, 20, 20), (5, 1, 2), last)
        yield from pooling_cases("3-D 3/1", noise(1, 96, 16, 28, 28), (3, 1, 1), last)
        yield from pooling_cases("3-D 2/2", noise(1, 32, 16, 56, 56), (2, 2, 0), last)
    planes, x = noise(16, 2048, 7, 7), noise(2, 64, 112, 112)
    yield Case("global_avg_pool", "global_avg_pool", [planes], {}, lambda: functional.adaptive_avg_pool2d(planes, 1))
    yield Case("lp_pool 3/2", "lp_pool", [x], window(2, 3, 2, 0)[0], lambda: functional.lp_pool2d(x, 2, 3, 2))
    y, at = functional.max_pool2d_with_indices(x, 2)
    yield Case(
        "max_unpool", "max_unpool", [y, at], window(2, 2, 2, 0)[0], lambda: functional.max_unpool2d(y, at, [2, 2])
    )
    yield from padding_cases(noise(1, 32, 32, 48, 48), "edge", "replicate", aten.replication_pad3d_backward, 1)
    yield from padding_cases(noise(1, 64, 160, 160), "reflect", "reflect", aten.reflection_pad2d_backward, 3)
    yield from padding_cases(noise(4, 128, 56, 56), "constant", "constant", None, 1)
    yield from column_cases(noise(1, 64, 56, 56), 3, 1, 1)
    yield from column_cases(noise(1, 3, 224, 224), 7, 2, 3)


def microseconds_of(call: Callable[[], Tensor], device: str) -> float:
    if device == "cpu":
        begin = time.perf_counter()
        call()
        return 1e6 * (time.perf_counter() - begin)
    event: Any = torch.cuda.Event
    start, end = event(enable_timing=True), event(enable_timing=True)
    start.record()
    call()
    end.record()
    end.synchronize()
    return 1e3 * float(start.elapsed_time(end))


def time_ours(program: str, case: Case, device: str, repeat: int) -> float:
    def stored(tensor: Tensor) -> Any:
        return (tensor.movedim(1, -1) if case.channels_last else tensor).contiguous().cpu().numpy()

    args = {**case.args, "layout": "channels_last"} if case.channels_last else case.args
    with tempfile.TemporaryDirectory() as folder:
        words = [program, "op", case.op, "--device", device, "--repeat", str(repeat), "--json", "--out", folder]
        for index, tensor in enumerate(case.inputs):
            words.append(str(Path(folder) / f"input{index}.npy"))
            np.save(words[-1], stored(tensor))
        for name, value in args.items():
            words += ["--arg", f"{name}={','.join(map(str, value)) if isinstance(value, list) else value}"]
        report = json.loads(subprocess.run(words, check=True, stdout=subprocess.PIPE).stdout)
        np.testing.assert_allclose(np.load(report["outputs"][0]["file"]), stored(case.peer()), 1e-4, 1e-4)
    return float(report["median_us"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the nd4j-ops of a CUDA build")
    parser.add_argument("--batch", type=int, default=32, help="multiplies each batch, so that it fills the GPU")
    parser.add_argument("--repeat", type=int, default=30, help="the calls whose median counts")
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda", help="cpu tries this script without a GPU")
    options = parser.parse_args()
    torch.manual_seed(0)
    print(f"{torch.cuda.get_device_name() if options.device == 'cuda' else 'CPU'}, PyTorch {torch.__version__}")
    print(f"{'median us':36}{'PyTorch':>10}{'nd4j-ops':>10}")
    ratios = []
    for case in all_cases(options.batch, options.device):
        ours = time_ours(options.program, case, options.device, options.repeat)
        theirs = statistics.median(microseconds_of(case.peer, options.device) for _ in range(options.repeat))
        ratios.append(theirs / ours)
        name = case.name + (", channels last" if case.channels_last else "")
        print(f"{name:36}{theirs:10.0f}{ours:10.0f}{ratios[-1]:8.2f}x", flush=True)
    print(f"geometric mean {statistics.geometric_mean(ratios):.2f}x, worst {min(ratios):.2f}x")


if __name__ == "__main__":
    main()
