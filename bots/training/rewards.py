"""What a round was worth to each seat, in hundreds of points: mostly its effect on who wins the game."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn

from bots.expert.features import standing
from bots.expert.masks import Array
from bots.expert.tables import ACROSS, Tables, winners

# A bag costs this share of its part of the penalty, since a game may end before the penalty falls.
BAG_COST = 0.7
# A round that moves the chance of winning by the usual amount for its score is worth this much.
USUAL_SWING = 0.6
# Keeps a game that is all but decided from magnifying noise.
LEAST_SWING = 0.02


def _lead(tables: Tables) -> Array:
    """Each seat's score less its rivals' mean, with bags counted against it."""
    terms = tables.terms[:, None]
    worth = tables.scores - BAG_COST * tables.bags * terms["bag_penalty"] / terms["bag_limit"]
    rivals = worth[:, : tables.seats].sum(axis=1, keepdims=True) - tables.side_total(worth)
    lead: Array = worth - rivals / (tables.seats - 1 - terms["partners"])
    return lead / 100


def _prospects(outlook: nn.Module, tables: Tables) -> tuple[Tensor, Tensor]:
    """By seat, its side's chance of winning the game and the usual change in that over a round."""
    device = next(outlook.parameters()).device
    views = [standing(replace(tables, turn=tables.turn + seat)) for seat in range(tables.seats)]
    logits, swing = outlook(torch.from_numpy(np.stack(views, axis=1)).to(device)).unbind(2)
    chance, swing = (
        nn.functional.pad(v, (0, 4 - tables.seats)) for v in (logits.softmax(1), swing.sigmoid())
    )
    partners = torch.from_numpy(tables.terms["partners"].copy()).to(device)[:, None]
    return chance + chance[:, ACROSS] * partners, torch.where(partners, (swing + swing[:, ACROSS]) / 2, swing)


def rewards(
    outlook: nn.Module, before: Tables, after: Tables, seats_after: Array, game_weight: float
) -> tuple[Array, Tensor]:
    """The rewards by seat, and the loss that teaches `outlook` from the same rounds."""
    chance, swing = _prospects(outlook, before)
    back = np.argsort(seats_after)
    with torch.no_grad():
        won = torch.from_numpy(winners(after.seats, after.terms, after.scores)).to(chance)
        later = torch.where(won.any(1, keepdim=True).bool(), won, _prospects(outlook, after)[0])[:, back]
        change = later - chance
        game = (USUAL_SWING * change / (swing + LEAST_SWING)).clamp(-5, 5).cpu().numpy()
    loss = -(later * (chance + 1e-6).log()).sum() + nn.functional.binary_cross_entropy(
        swing[:, : before.seats], change.abs()[:, : before.seats].clamp(max=1), reduction="sum"
    )
    points = _lead(after)[:, back] - _lead(before)
    worth = (game_weight * game + (1 - game_weight) * points) * (np.arange(4) < before.seats)
    return worth.astype(np.float32), loss
