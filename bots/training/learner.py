"""Updates the policy and the critic from minibatches."""

import torch
from torch import Tensor, nn

from bots.training.experience import Experience
from bots.training.loss import loss
from bots.training.nets import Nets
from bots.training.schedule import Schedule


class Learner:
    def __init__(self, nets: Nets) -> None:
        self.nets = nets
        policy = dict(nets.policy.named_parameters())
        outlook = {name: policy.pop(name) for name in list(policy) if name.startswith("outlook")}
        self.parts = [policy, dict(nets.critic.named_parameters()), outlook]
        self.optimisers = optimisers_for(*self.parts)

    def learn(self, minibatch: Experience, schedule: Schedule) -> dict[str, Tensor]:
        value, figures = loss(self.nets, minibatch, schedule)
        value.backward()
        for part in self.parts:
            nn.utils.clip_grad_norm_(part.values(), 1.0)
        rate = schedule.learning_rate
        step(self.optimisers, rate * schedule.policy_pace, rate, rate)
        return figures


def optimisers_for(*parts: dict[str, nn.Parameter]) -> list[torch.optim.Optimizer]:
    """Muon for the matrices of hidden layers, and Adam for biases and output layers. Each part is a group."""

    def groups(hidden: bool) -> list[dict[str, list[nn.Parameter]]]:
        return [
            {
                "params": [
                    each for name, each in part.items() if (each.ndim == 2 and "_out" not in name) == hidden
                ]
            }
            for part in parts
        ]

    return [
        torch.optim.Muon(groups(True), momentum=0.9, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
        torch.optim.Adam(groups(False), betas=(0.9, 0.99), fused=True),
    ]


def step(optimisers: list[torch.optim.Optimizer], *rates: float) -> None:
    """With a learning rate for each part."""
    for optimiser in optimisers:
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate
        optimiser.step()
        optimiser.zero_grad()
