"""Times whole networks beside ONNX Runtime and PyTorch, float32, and checks the outputs.

The architectures are torchvision's, with seeded random weights, exported to ONNX.
"""

import argparse
import os
import statistics
import sys
import tempfile
import warnings
from pathlib import Path

import peers
import product
import torch
import torchvision
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

IMAGE = [1, 3, 224, 224]


def lenet() -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(1, 20, 5), nn.ReLU(), nn.MaxPool2d(2), nn.Conv2d(20, 50, 5), nn.ReLU(), nn.MaxPool2d(2),
        nn.Flatten(), nn.Linear(800, 500), nn.ReLU(), nn.Linear(500, 10), nn.LogSoftmax(1),
    )  # fmt: skip


def c3d() -> nn.Module:
    layers: list[nn.Module] = []
    for before, after in [(3, 32), (32, 64), (64, 128)]:
        layers += [nn.ReplicationPad3d(1), nn.Conv3d(before, after, 3), nn.ReLU(), nn.MaxPool3d(2, ceil_mode=True)]
    return nn.Sequential(*layers, nn.AdaptiveAvgPool3d(1), nn.Flatten(), nn.Linear(128, 101))


class DeepLab(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.network = torchvision.models.segmentation.deeplabv3_mobilenet_v3_large(weights_backbone=None)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.network(x)["out"]


NETWORKS = {
    "lenet": (lenet, [1, 1, 28, 28]),
    "lenet x64": (lenet, [64, 1, 28, 28]),
    "squeezenet1_1": (torchvision.models.squeezenet1_1, IMAGE),
    "mobilenet_v2": (torchvision.models.mobilenet_v2, IMAGE),
    "googlenet": (lambda: torchvision.models.googlenet(aux_logits=False, init_weights=False), IMAGE),
    "resnet18 x8": (torchvision.models.resnet18, [8, 3, 224, 224]),
    "resnet50": (torchvision.models.resnet50, IMAGE),
    "vgg16 features": (lambda: torchvision.models.vgg16().features, IMAGE),
    "c3d": (c3d, [1, 3, 15, 56, 56]),
}


OTHER_NETWORKS = {
    "resnet34 200x264": (torchvision.models.resnet34, [1, 3, 200, 264]),
    "densenet121 187x203": (torchvision.models.densenet121, [1, 3, 187, 203]),
    "regnet_x_800mf 251x173": (torchvision.models.regnet_x_800mf, [1, 3, 251, 173]),
    "efficientnet_b0 231x199": (torchvision.models.efficientnet_b0, [1, 3, 231, 199]),
    "mobilenet_v3 213x237": (torchvision.models.mobilenet_v3_large, [1, 3, 213, 237]),
    "inception_v3 283x301": (
        lambda: torchvision.models.inception_v3(aux_logits=False, init_weights=False),
        [1, 3, 283, 301],
    ),
    "convnext_tiny 192x224": (torchvision.models.convnext_tiny, [1, 3, 192, 224]),
    "deeplab_v3 257x321": (DeepLab, [1, 3, 257, 321]),
}


def export(make, shape: list[int], file: Path) -> tuple[nn.Module, torch.Tensor]:
    torch.manual_seed(0)
    network, x = make(), torch.randn(shape)
    for layer in network.modules():
        if isinstance(layer, nn.modules.batchnorm._BatchNorm):
            layer.momentum = 1.0
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):
        network(torch.randn(2, *shape[1:]))  # gives batch norm real statistics, so activations stay alive
        torch.onnx.export(network.eval(), (x,), file, input_names=["x"], opset_version=17, dynamo=False)
    return network, x


@torch.no_grad()
def measure(network: nn.Module, x: torch.Tensor, file: Path, threads: int, with_product: bool) -> dict:
    layout = torch.channels_last if x.dim() == 4 else torch.channels_last_3d
    tuned, tuned_x = network.to(memory_format=layout), x.contiguous(memory_format=layout)
    times = {"torch": peers.median_us(lambda: tuned(tuned_x), 0.3), "ort": None, "ours": None}
    session, feeds = peers.ort_session(str(file), threads), {"x": x.numpy()}
    want = session.run(None, feeds)
    times["ort"] = peers.median_us(lambda: session.run(None, feeds), 0.3)
    session = None  # stops its spinning threads
    if with_product:
        repeat = max(5, int(3e5 / times["ort"]))
        result = product.run_model(file, feeds, ("--threads", threads, "--repeat", repeat))
        if fault := product.mismatch(result.outputs, want, 2e-4):
            raise product.Refused(fault)
        times["ours"] = result.median_us
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="run the networks whose name holds this text")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--rounds", type=int, default=3, help="each contender keeps its best median")
    parser.add_argument("--peers-only", action="store_true")
    parser.add_argument("--mean", type=float, default=0, help="required geometric mean of the speed-ups")
    parser.add_argument("--worst", type=float, default=0, help="required speed-up in every case")
    parser.add_argument("--others", action="store_true", help="other architectures, at odd input sizes")
    options = parser.parse_args()
    networks = OTHER_NETWORKS if options.others else NETWORKS
    torch.set_num_threads(options.threads)
    print(f"{'median µs':26}" + "".join(f"{h:>10}" for h in ("torch", "ort", "ours", "peer GF/s", "best/ours")))
    ratios, broken = {}, 0
    for name, (make, shape) in networks.items():
        if options.only not in name:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, "network.onnx")
            network, x = export(make, shape, file)
            with FlopCounterMode(display=False) as counter:
                network(x)
            try:
                times = peers.best_of(
                    options.rounds, lambda: measure(network, x, file, options.threads, not options.peers_only)
                )
            except (product.Refused, product.Crashed) as error:
                broken += 1
                print(f"{name:26} FAILED: {error}")
                continue
        best = min(times["torch"], times["ort"])
        ratios[name] = best / (times["ours"] or best)
        cells = "".join(f"{t:10.0f}" if t else f"{'-':>10}" for t in times.values())
        print(f"{name:26}{cells}{counter.get_total_flops() / best / 1e3:10.0f}{ratios[name]:9.2f}x", flush=True)
    if options.peers_only:
        return 0
    mean = statistics.geometric_mean(ratios.values()) if ratios else 0
    worst, name = min(((ratio, name) for name, ratio in ratios.items()), default=(0, "none"))
    print(f"ours: {mean:.2f}x the best peer over {len(ratios)} networks, worst {worst:.2f}x ({name}), {broken} failed")
    return int(broken > 0 or mean < options.mean or worst < options.worst)


if __name__ == "__main__":
    sys.exit(main())
