"""Writes scikit-learn's copy of the UCI optical digits to DIR as images.npy and labels.npy."""

import sys
from pathlib import Path

import numpy as np
from sklearn.datasets import load_digits  # type: ignore[import-untyped, import-not-found, unused-ignore]

DARKEST = 16


def export(directory: Path) -> None:
    pixels, labels = load_digits(return_X_y=True)
    images = (pixels / DARKEST).reshape(-1, 1, 8, 8)
    directory.mkdir(parents=True, exist_ok=True)
    np.save(directory / "images.npy", images.astype(np.float32))
    np.save(directory / "labels.npy", labels.astype(np.int64))


if __name__ == "__main__":
    export(Path(sys.argv[1]))
