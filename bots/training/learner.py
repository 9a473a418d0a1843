"""One training process: plays rounds and learns from them, on weights shared with the others."""

import copy
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch

from bots.training.loss import loss
from bots.training.minibatches import ROUNDS_A_MINIBATCH, minibatches
from bots.training.nets import Nets
from bots.training.practice_games import PracticeGames
from bots.training.rewards import rewards
from bots.training.schedule import Schedule
from bots.training.selfplay import play_round

# How many games are in play at once, by number of players.
GAMES_BY_SEATS = {4: 23 * ROUNDS_A_MINIBATCH, 3: ROUNDS_A_MINIBATCH}
MINIBATCHES_A_STEP = 2


class Learner:
    def __init__(self, shared: Nets, folder: Path, rng: np.random.Generator) -> None:
        self.shared, self.folder, self.rng = shared, folder, rng
        # Arithmetic is done on a private bfloat16 copy, which no other process changes mid-step.
        self.local = copy.deepcopy(shared)
        self.local.policy.bfloat16()
        self.local.critic.bfloat16()
        self.stranger = copy.deepcopy(self.local.policy)
        self.games = [PracticeGames(size, seats, rng) for seats, size in GAMES_BY_SEATS.items()]
        named = [*shared.policy.named_parameters(), *shared.critic.named_parameters()]
        # Muon suits the matrices of hidden layers. Adam takes the biases, the output layers and the outlook.
        for_muon = {id(value) for name, value in named if value.ndim == 2 and "_out" not in name}
        self.optimisers = [
            torch.optim.Muon(
                [value for _, value in named if id(value) in for_muon],
                momentum=0.9,
                weight_decay=0.03,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.Adam([v for v in shared.parameters() if id(v) not in for_muon], betas=(0.9, 0.99)),
        ]

    def practise(self, schedule: Schedule) -> dict[str, float]:
        """Play a round of every game and learn from it once."""
        earlier = sorted(self.folder.glob("policy-*.pt"))
        weights = torch.load(earlier[self.rng.integers(len(earlier))]) if earlier else None
        self.stranger.load_state_dict(weights or self.local.policy.state_dict())
        reports: dict[str, list[float]] = defaultdict(list)
        done = 0
        for games in self.games:
            batch = games.deal()
            before = batch.repeated()
            with torch.no_grad():
                steps = play_round(batch, self.local.policy, self.stranger, self.rng)
            after = batch.next_round()
            worth, outlook_loss = rewards(
                self.local.outlook,
                before,
                after,
                np.argsort(batch.from_next_round(np.arange(4)[None])[0]),
                schedule.game_weight,
            )
            (outlook_loss / sum(GAMES_BY_SEATS.values())).backward()
            games.carry_on(after)
            for minibatch in minibatches(steps, batch, worth):
                value, report = loss(self.local, minibatch, schedule)
                value.backward()
                for name, figure in report.items():
                    reports[name].append(figure)
                done += 1
                if done % MINIBATCHES_A_STEP == 0:
                    self._step(schedule)
            if games.seats == 4:
                reports["nil"].append((batch.bids == 0).mean())
                reports["set"].append(1 - batch.made().mean())
        return {name: float(np.mean(figures)) for name, figures in reports.items()}

    def _step(self, schedule: Schedule) -> None:
        pairs = list(zip(self.shared.parameters(), self.local.parameters(), strict=True))
        for shared, local in pairs:
            shared.grad = None if local.grad is None else local.grad.float()
            local.grad = None
        for net in (self.shared.policy, self.shared.critic):
            torch.nn.utils.clip_grad_norm_(net.parameters(), 1.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = schedule.learning_rate
            optimiser.step()
        for shared, local in pairs:
            local.detach().copy_(shared.detach())
