"""A training run: its processes, its clock and its files."""

import os
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from bots.training.learner import TABLES, Learner
from bots.training.model import Model
from bots.training.schedule import Schedule

SAVE_SECONDS = 30
# How many earlier policies a run keeps, to seat as strangers.
SNAPSHOTS = 20


def train(folder: Path, minutes: float, workers: int, seed: int) -> Path:
    """Train for what is left of a run of this length, and return the file of weights to ship."""
    folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(seed)
    model, progress, rounds = (
        Model(),
        torch.zeros((), dtype=torch.float64),
        torch.zeros(workers, dtype=torch.long),
    )
    if (checkpoint := folder / "checkpoint.pt").exists():
        saved = torch.load(checkpoint, map_location="cpu")
        model.load_state_dict(saved["model"])
        progress += saved["progress"]
        rounds[0] = saved["rounds"]
    model.to("cuda" if torch.cuda.is_available() else "cpu").share_memory()
    shared = (model, folder, progress.share_memory_(), rounds.share_memory_(), [seed, int(rounds[0])])
    spawn = torch.multiprocessing.get_context("spawn")
    helpers = [spawn.Process(target=_help, args=(n, *shared), daemon=True) for n in range(1, workers)]
    for helper in helpers:
        helper.start()
    learner = _learner(0, model, folder, shared[-1])
    saved_at = time.monotonic()
    with tqdm(
        total=100, initial=int(100 * progress), unit="%", mininterval=5, miniters=0, smoothing=0
    ) as bar:
        while progress < 1:
            started = time.monotonic()
            report = learner.practise(Schedule(float(progress)))
            rounds[0] += sum(TABLES.values())
            progress += (time.monotonic() - started) / (60 * minutes)
            bar.set_postfix({**report, "rounds": str(int(rounds.sum()))}, refresh=False)
            bar.update(min(int(100 * progress), 100) - bar.n)
            if time.monotonic() - saved_at > SAVE_SECONDS:
                _save(model, folder, float(progress), int(rounds.sum()))
                saved_at = time.monotonic()
    for helper in helpers:
        helper.terminate()
    return _save(model, folder, float(progress), int(rounds.sum()))


def _learner(number: int, model: Model, folder: Path, seed: list[int]) -> Learner:
    # Threads wait on each other when a core is busy; processes do not.
    torch.set_num_threads(1)
    return Learner(model, folder, np.random.default_rng([number, *seed]))


def _help(number: int, model: Model, folder: Path, progress: Tensor, rounds: Tensor, seed: list[int]) -> None:
    """An extra process, which takes only the CPU time that nothing else wants."""
    os.nice(19)
    learner, parent = _learner(number, model, folder, seed), os.getppid()
    while progress < 1 and os.getppid() == parent:
        learner.practise(Schedule(float(progress)))
        rounds[number] += sum(TABLES.values())


def _save(model: Model, folder: Path, progress: float, rounds: int) -> Path:
    """Each file is written aside and then renamed, so an interruption never leaves half of one."""
    draft, weights = folder / "draft.npz", folder / "weights.npz"
    torch.save({"model": model.state_dict(), "progress": progress, "rounds": rounds}, draft)
    draft.replace(folder / "checkpoint.pt")
    policy = model.policy.state_dict()
    if (
        progress > 1 / SNAPSHOTS
        and not (snapshot := folder / f"policy-{int(progress * SNAPSHOTS):02}.pt").exists()
    ):
        torch.save(policy, draft)
        draft.replace(snapshot)
    np.savez_compressed(draft, **{name: value.half().cpu().numpy() for name, value in policy.items()})
    return draft.replace(weights)
