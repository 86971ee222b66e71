"""The wide sweep's workloads: each kernel family on awkward shapes, types and strides."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import torch_ops
from op_speed import Case, build, window


@dataclass
class Workload:
    name: str
    op: str
    make: Callable[[], tuple[list[np.ndarray], dict]]
    dtype: str = "float32"
    column_major: bool = False


POOLS = {
    "tiny": ([1, 2, 8, 8], window(2, 2, 2)),
    "small": ([1, 16, 24, 24], window(2, 3, 2, 1)),
    "1 channel": ([1, 1, 700, 900], window(2, 3, 2, 1)),
    "3 channels": ([4, 3, 227, 227], window(2, 3, 2)),
    "13 channels": ([2, 13, 97, 101], window(2, 3, 1, 1)),
    "67 channels": ([2, 67, 45, 51], window(2, 2, 2)),
    "narrow": ([8, 96, 150, 3], window(2, 3, 1, 1)),
    "5x5 planes": ([32, 512, 5, 5], window(2, 3, 2, 1)),
    "13x13 window": ([2, 128, 38, 38], window(2, 13, 1, 6)),
    "31/16 window": ([2, 24, 190, 190], window(2, 31, 16)),
    "stride 5": ([2, 32, 150, 150], window(2, 3, 5)),
    "one long row": ([1, 1, 1_000_000], window(1, 5, 2, 2)),
    "1-D 160/80": ([4, 20, 16000], window(1, 160, 80)),
    "3-D": ([1, 10, 21, 33, 45], window(3, 3, 2, 1)),
    "large": ([16, 96, 110, 110], window(2, 3, 2)),
}
PLANES = {"3x3": [64, 512, 3, 3], "3 channels": [2, 3, 500, 400], "45 channels": [4, 45, 61, 57]}
PADS = {
    "tiny": ([1, 2, 6, 6], [1, 1]),
    "narrow": ([16, 128, 60, 3], [2, 2]),
    "one plane": ([1, 1, 900, 1000], [5, 5]),
    "wide border": ([2, 16, 100, 100], [60, 60]),
    "one long row": ([1, 1, 1_000_000], [512]),
}
COLUMNS = {
    "tiny": ([1, 2, 6, 6], window(2, 3, 1)),
    "1 channel": ([1, 1, 300, 400], window(2, 3, 1, 1)),
    "7x7 planes": ([4, 256, 7, 7], window(2, 3, 1, 1)),
    "patches 16/16": ([4, 3, 224, 224], window(2, 16, 16)),
    "dilated": ([1, 24, 65, 65], window(2, 3, 1, 6, dilations=[6, 6])),
    "11/4": ([2, 3, 227, 227], window(2, 11, 4)),
}
# The input, the output channels, the groups and the window.
CONVOLUTIONS = {
    "tiny": ([1, 2, 8, 8], 4, 1, window(2, 3, 1)),
    "stem": ([1, 3, 161, 161], 32, 1, window(2, 7, 2, 3)),
    "3x3": ([2, 64, 38, 38], 64, 1, window(2, 3, 1, 1)),
    "odd 5x5": ([2, 19, 41, 43], 37, 1, window(2, 5, 1, 2)),
    "1x1": ([2, 256, 19, 19], 128, 1, window(2, 1, 1)),
    "deep": ([1, 384, 7, 7], 384, 1, window(2, 3, 1, 1)),
    "1 output": ([1, 32, 100, 100], 1, 1, window(2, 3, 1, 1)),
    "dilated": ([1, 48, 49, 49], 48, 1, window(2, 3, 1, 4, dilations=[4, 4])),
    "grouped": ([1, 128, 42, 42], 128, 32, window(2, 3, 1, 1)),
    "depthwise": ([2, 72, 57, 57], 72, 72, window(2, 5, 2, 2)),
    "1-D": ([2, 40, 1000], 64, 1, window(1, 9, 2, 4)),
    "3-D": ([1, 16, 12, 24, 24], 32, 1, window(3, 3, 1, 1)),
}
SIGNED = ["int8", "int32", "int64"]
FLOATS = ["float64", "float16"]


def noise(*shape: int) -> np.ndarray:
    return np.random.default_rng(list(shape)).standard_normal(shape, np.float32)


def both_ways(case: Case, layouts: bool = True) -> Iterator[Workload]:
    for op in (case.op, f"{case.op}_bp"):
        yield Workload(f"{op} {case.name}", op, lambda op=op: build(replace(case, op=op)))
        if layouts:
            last = replace(case, op=op, args={**case.args, "layout": "channels_last"})
            yield Workload(f"{op} {case.name} (last)", op, lambda last=last: build(last))


def window_ops() -> Iterator[Workload]:
    for name, (shape, args) in POOLS.items():
        yield from both_ways(Case(name, "max_pool", shape, args))
        yield from both_ways(Case(name, "avg_pool", shape, args))
    yield from both_ways(Case("dilated", "max_pool", [2, 40, 65, 65], window(2, 3, 1, 1, dilations=[7, 7])))
    for name in ("3 channels", "narrow", "13x13 window", "31/16 window", "one long row"):
        shape, args = POOLS[name]
        yield from list(both_ways(Case(f"{name} indices", "max_pool", shape, {**args, "indices": "plane"})))[:2]
    for p in (2, 3):
        yield from both_ways(Case(f"p={p}", "lp_pool", [2, 35, 67, 67], window(2, 3, 2, p=p)))
    for name, shape in PLANES.items():
        for op, args in (("global_avg_pool", {}), ("global_max_pool", {}), ("global_lp_pool", {"p": 2})):
            yield from both_ways(Case(name, op, shape, args))
        for op in ("adaptive_avg_pool", "adaptive_max_pool"):
            yield from both_ways(Case(name, op, shape, {"output_size": [7, 7]}))
    for name in ("3 channels", "67 channels"):
        yield from both_ways(Case(name, "max_unpool", POOLS[name][0], window(2, 2, 2)))
    for channels in (3, 67):
        regions = {"pooled_shape": [6, 6], "spatial_scale": 0.0625}
        yield from both_ways(Case(f"{channels} channels", "max_roi_pool", [1, channels, 60, 80], regions), False)
    for name, (shape, widths) in PADS.items():
        for mode in ("constant", "reflect", "wrap"):
            yield from both_ways(Case(f"{mode} {name}", "pad", shape, {"mode": mode}, widths), False)
    for name, (shape, args) in COLUMNS.items():
        for op in ("unfold", "fold"):  # each is the other's gradient
            yield next(both_ways(Case(name, op, shape, args)))


def convolution(op: str, shape: list[int], outputs: int, args: dict) -> tuple[list[np.ndarray], dict]:
    n, channels, *spatial = shape
    ends = (channels, outputs) if "transpose" in op else (outputs, channels)
    x = noise(n, *spatial, channels) if "layout" in args else noise(*shape)
    inputs = [x, noise(ends[0], ends[1] // args["groups"], *args["kernel"])]
    if op.endswith("_bp"):
        inputs.append(noise(*torch_ops.evaluate(op.removesuffix("_bp"), inputs, args)[0].shape))
    return inputs, args


def convolutions() -> Iterator[Workload]:
    upsampling = ([1, 64, 40, 40], 32, 1, window(2, 4, 2, 1))
    for base, cases in (("conv", CONVOLUTIONS), ("conv_transpose", {"4/2": upsampling})):
        for name, (shape, outputs, groups, args) in cases.items():
            for op in (base, f"{base}_bp"):
                for suffix, layout in (("", {}), (" (last)", {"layout": "channels_last"})):
                    call = (op, shape, outputs, {**args, "groups": groups, **layout})
                    yield Workload(f"{op} {name}{suffix}", op, lambda call=call: convolution(*call))


def tensor_ops() -> Iterator[Workload]:
    def of(name: str, op: str, *inputs: np.ndarray, **args) -> Workload:
        return Workload(f"{op} {name}".strip(), op, lambda: (list(inputs), args))

    x = noise(3, 37, 61, 59)
    positive, channels = np.abs(x) + 0.5, noise(37, 1, 1)
    yield from (of("", op, positive if op.lower().startswith(("log", "r", "sq")) else x) for op in torch_ops.UNARY)
    yield from (of("", op, positive, x) for op in torch_ops.BINARY)
    yield of("tiny", "add", noise(4, 4), noise(4, 4))
    yield of("per channel", "add", x, channels)
    yield of("3 per row", "add", noise(100_000, 3), noise(3))
    yield of("1 per row", "multiply", noise(100_000, 3), noise(100_000, 1))
    yield of("", "gelu", x, approximation="none")
    for name, (source, axis) in {"rows": (x, 3), "channels": (x, 1), "3 per row": (noise(100_000, 3), 1)}.items():
        yield from (of(name, op, source, axes=[axis]) for op in torch_ops.REDUCTIONS)
        yield from (of(name, op, source, axis=axis) for op in ("softmax", "log_softmax"))
    yield of("all", "reduce_sum", positive, axes=[0, 1, 2, 3])
    yield of("3 columns", "reduce_sum", np.abs(noise(100_000, 3)), axes=[0])
    yield of("square", "matmul", noise(300, 400), noise(400, 500))
    yield of("one row", "matmul", noise(1, 2048), noise(2048, 1000))
    yield of("batched", "matmul", noise(96, 50, 32), noise(96, 32, 50))
    yield of("to last", "permute", x, axes=[0, 2, 3, 1])
    yield of("from 3 last", "permute", noise(2, 300, 300, 3), axes=[0, 3, 1, 2])
    yield of("channels", "concat", x, x, axis=1)
    yield of("narrow", "concat", noise(100_000, 3), noise(100_000, 1), axis=1)
    yield of("last", "stack", x, x, axis=4)
    yield of("rows", "gather", noise(5000, 96), np.arange(5000)[::-1].copy(), axis=0)
    yield of("columns", "gather", x, np.arange(59)[::-1].copy(), axis=3)
    yield of("", "tile", x, np.array([1, 1, 2, 2]))
    yield of("", "prelu", x, channels, shared_axes=[2, 3])
    statistics = (channels.flatten(), np.abs(channels).flatten())
    yield of("", "batchnorm", x, *statistics, epsilon=0.001, apply_gamma=0, apply_beta=0, axes=[1])
    yield of("", "lrn", x, radius=2, bias=1, alpha=0.01, beta=0.75, axis=1)
    yield of("", "upsampling2d", x, iargs=[2, 2, 1])
    yield from (of(mode, "resize", x, np.array([3, 37, 122, 118]), mode=mode) for mode in ("nearest", "linear"))


def workloads() -> list[Workload]:
    plain = {each.name: each for each in (*window_ops(), *convolutions(), *tensor_ops())}
    other_types = {
        "max_pool 67 channels": FLOATS + SIGNED,
        "max_pool 67 channels (last)": [*FLOATS, "int32", "int64"],  # PyTorch refuses int8
        "max_pool 3 channels indices": FLOATS + SIGNED,
        "max_pool_bp 67 channels (last)": FLOATS,
        "avg_pool 13 channels": FLOATS,
        "avg_pool 67 channels (last)": FLOATS,
        "avg_pool_bp 13 channels": FLOATS,
        "global_avg_pool 45 channels": FLOATS,
        "max_unpool 67 channels": FLOATS,
        "pad reflect one plane": FLOATS + SIGNED,
        "pad constant narrow": FLOATS + SIGNED,
        "pad_bp reflect one plane": FLOATS,
        "unfold dilated": FLOATS,
        "fold dilated": FLOATS,
        "conv 3x3": FLOATS,
        "conv depthwise (last)": FLOATS,
        "matmul square": FLOATS,
        "softmax rows": FLOATS,
        "tanh": FLOATS,
        "add": FLOATS + SIGNED,
        "reduce_sum rows": FLOATS + SIGNED,
        "permute to last": FLOATS + SIGNED,
    }
    strided = ["max_pool 67 channels", "avg_pool 13 channels", "pad reflect one plane", "unfold dilated", "conv 3x3"]
    return [
        *plain.values(),
        *(replace(plain[n], name=f"{n} {dtype}", dtype=dtype) for n, dtypes in other_types.items() for dtype in dtypes),
        *(replace(plain[n], name=f"{n} column-major", column_major=True) for n in strided),
    ]
