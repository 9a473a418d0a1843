"""Fits a net to the moves of the rule-based levels, which are too slow to take seats themselves."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import torch
from torch import Tensor

from bots.training.examples import MIMICKED, Examples, examples, joined
from bots.training.experience import SLOTS
from bots.training.learner import optimisers_for, step
from bots.training.nets import Inputs, MoveScorer, in_bfloat16

PARTS, PASSES, DECISIONS_A_STEP, LEARNING_RATE = 16, 2, 512, 3e-3
HELD_OUT = 0.05


def imitate(mimic: MoveScorer, count: int, seed: int) -> dict[str, float]:
    """Learns from about `count` moves. Gives, by level, the share of other moves that it then matches."""
    with ProcessPoolExecutor(min(os.cpu_count() or 1, PARTS), get_context("spawn")) as pool:
        seeds = [f"examples/{seed}/{part}" for part in range(PARTS)]
        played = joined(list(pool.map(examples, [-(-count // PARTS)] * PARTS, seeds)))
    device, rng = mimic.stem.weight.device, np.random.default_rng(seed)
    data = Examples(*(torch.tensor(field, device=device) for field in played))
    order = torch.tensor(rng.permutation(len(played.level)), device=device)
    held_out, taught = order.tensor_split([int(HELD_OUT * len(order))])
    lessons = [rows for _ in range(PASSES) for rows in taught.split(DECISIONS_A_STEP)]
    optimisers = optimisers_for(dict(mimic.named_parameters()))
    for done, rows in enumerate(lessons):
        torch.nn.functional.cross_entropy(*_logits_and_choices(mimic, data, rows)).backward()
        step(optimisers, LEARNING_RATE * (1 - done / len(lessons)))
    with torch.no_grad():
        logits, choices = _logits_and_choices(mimic, data, held_out)
    matched, level = (logits.argmax(1) == choices).float(), data.level[held_out]
    return {name: round(matched[level == index].mean().item(), 2) for index, name in enumerate(MIMICKED)}


def _logits_and_choices(mimic: MoveScorer, data: Examples, rows: Tensor) -> tuple[Tensor, Tensor]:
    """For these decisions, the logits by slot for the level that made each, and the slot that it chose."""
    starts = torch.as_tensor(data.starts_decision).nonzero()[:, 0]
    counts = starts.diff(append=starts.new_tensor([len(data.candidates)]))
    row, slot = (torch.arange(SLOTS, device=rows.device) < counts[rows, None]).nonzero(as_tuple=True)
    picked = starts[rows][row] + slot
    round, suits, candidates = (
        torch.as_tensor(each).bfloat16()
        for each in (data.round[rows], data.suits[rows], data.candidates[picked])
    )
    with in_bfloat16(rows.device):
        outputs = mimic(Inputs(round, suits, candidates, row, data.candidate_suit[picked])).candidates
    logits = outputs.new_full((len(rows), SLOTS), -1e4)
    logits[row, slot] = outputs.gather(1, data.level[rows][row, None])[:, 0]
    return logits, torch.zeros_like(rows).index_add(0, row, slot * data.was_chosen[picked])
