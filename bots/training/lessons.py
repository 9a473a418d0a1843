"""Cuts recorded play into batches of whole rounds, and scores the networks on one."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
import torch
from torch import Tensor

from bots.expert.masks import Array
from bots.expert.tables import Tables
from bots.training.model import OPTION_ROWS, TABLE_ROWS, Model, padded
from bots.training.schedule import Schedule
from bots.training.selfplay import SLOTS, Decisions

ROUNDS = 64
# How much of a later surprise is credited to an earlier move, for each decision between them.
TRACE = 0.7


@dataclass
class Lesson:
    """`ROUNDS` whole rounds. Their decisions are in order of play, and `steps` says where each step's end."""

    decisions: Decisions
    steps: Array
    rewards: Array
    outcomes: Array


def _join(parts: list[Any], multiple: int) -> Any:
    if isinstance(parts[0], np.ndarray):
        return np.concatenate(parts)
    blank = parts[0].new_zeros((-sum(len(part) for part in parts) % multiple, *parts[0].shape[1:]))
    return torch.cat([*parts, blank])


def lessons(record: list[Decisions], played: Tables, rewards: Array) -> Iterator[Lesson]:
    outcomes = np.stack([played.tricks, played.made(), played.tricks == 0], axis=1).astype(np.float32)
    for first in range(0, len(rewards), ROUNDS):
        rows = [step.tables.searchsorted([first, first + ROUNDS]) for step in record]
        options = [step.option_table.searchsorted(span) for step, span in zip(record, rows, strict=True)]
        joined = {}
        for field in fields(Decisions):
            spans, multiple = (
                (options, OPTION_ROWS) if field.name.startswith("option") else (rows, TABLE_ROWS)
            )
            parts = [getattr(step, field.name)[a:b] for step, (a, b) in zip(record, spans, strict=True)]
            joined[field.name] = _join(parts, multiple)
        decisions, ends = Decisions(**joined), np.cumsum(np.diff(rows))
        decisions.tables -= first
        decisions.option_table = np.cumsum(decisions.option_slot == 0) - 1
        yield Lesson(decisions, ends, rewards[first : first + ROUNDS], outcomes[first : first + ROUNDS])


def _returns(lesson: Lesson, expected: Array, taken: Array) -> Array:
    """Expected SARSA(λ) targets. The luck of which move was drawn cancels out of them."""
    seen = lesson.decisions
    cells = 4 * seen.tables[:, None] + seen.around
    ahead, targets = lesson.rewards.flatten(), np.empty_like(taken)
    for start, end in zip(np.r_[0, lesson.steps[:-1]][::-1], lesson.steps[::-1], strict=True):
        targets[start:end] = target = ahead[cells[start:end]]
        ahead[cells[start:end]] = expected[start:end] + TRACE * (target - taken[start:end])
    return targets


def loss(model: Model, lesson: Lesson, schedule: Schedule) -> tuple[Tensor, dict[str, float]]:
    seen = lesson.decisions
    size, count = len(seen.tables), len(seen.option_table)
    device = seen.table_inputs.device

    def tensor(values: Array) -> Tensor:
        return torch.from_numpy(values).to(device)

    row, cell = tensor(seen.option_table), tensor(seen.option_table * SLOTS + seen.option_slot)
    picked = tensor(np.searchsorted(seen.option_table, np.arange(size)) + seen.chosen)
    odds = tensor(seen.odds).flatten()[cell]

    def total(values: Tensor) -> Tensor:
        return values.new_zeros((size, *values.shape[1:])).index_add(0, row, values)

    links = [padded(link, OPTION_ROWS, device) for link in (seen.option_table, seen.option_suit)]
    gains, critic_forecast = model.critic(
        seen.table_inputs,
        torch.cat([seen.suit_inputs, seen.suit_secrets], 2),
        torch.cat([seen.option_inputs, seen.option_secrets], 1),
        *links,
    )
    gains, expected = gains[:count], critic_forecast[:size, :4]
    average = total(odds[:, None] * gains)
    taken = expected + gains.index_select(0, picked) - average
    targets = tensor(_returns(lesson, expected.detach().cpu().numpy(), taken.detach().cpu().numpy()))
    surprise = targets - taken

    outcomes = lesson.outcomes[seen.tables]
    outcomes[:, 0] = (outcomes[:, 0] - seen.tricks) / 2
    facts = tensor(np.take_along_axis(outcomes, seen.around[:, None], axis=2).reshape(size, -1))
    critic_loss = surprise.square().sum() / 2 + 0.05 * (critic_forecast[:size, 4:] - facts).square().sum()

    scores, forecast = model.policy(seen.table_inputs, seen.suit_inputs, seen.option_inputs, *links)
    logits = scores.new_full((size * SLOTS,), -1e4).index_copy(0, cell, scores[:count, 0])
    log_policy = logits.view(size, SLOTS).log_softmax(1).flatten().index_select(0, cell)
    policy = log_policy.exp()
    with torch.no_grad():
        gain = gains[:, 0] - total(policy * gains[:, 0])[row]
        correction = surprise[:, 0] * (policy[picked] / odds[picked]).clamp(max=2)
    # The critic values every option, and what really followed corrects it for the one that was taken.
    improvement = (policy * gain).sum() + (correction * log_policy.index_select(0, picked)).sum()
    bidding = tensor(seen.bidding)[row]
    entropy = -policy * log_policy
    exploration = schedule.entropy * (entropy * (1 + bidding)).sum()
    exploration += (log_policy * (schedule.barrier + schedule.nil_barrier * tensor(seen.option_is_nil))).sum()
    # Hints and reviews come from these outputs: the critic's values, as far as one seat can know them.
    weight = torch.where(bidding, 0.02, 0.2) + policy.detach()
    appraisal = (weight * (scores[:count, 1] - gain).square()).sum()
    appraisal += 0.1 * (forecast[:size, :4] - expected.detach()).square().sum()
    policy_loss = (
        0.3 * appraisal + 0.015 * (forecast[:size, 4:] - facts).square().sum() - improvement - exploration
    )

    report = {
        "surprise": 100 * surprise[:, 0].detach().square().mean().sqrt().item(),
        "entropy": entropy.detach().sum().item() / size,
        "drift": (odds[picked].log() - log_policy.detach()[picked]).mean().item(),
    }
    return (critic_loss + policy_loss) / (40 * ROUNDS), report
