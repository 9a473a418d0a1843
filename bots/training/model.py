"""The networks in training. `bots.expert.network` runs the policy's weights without PyTorch."""

from typing import Any

import torch
from torch import Tensor, nn

from bots.expert import features
from bots.expert.masks import Array
from bots.training import hidden

WIDTH, HEAD, BLOCKS = 256, 96, 2
# Batches are padded to multiples of these.
TABLE_ROWS, OPTION_ROWS = 64, 512
# By seat: the round's worth, tricks still to come, whether the contract is made, whether no trick is taken.
FORECASTS = 16


class Network(nn.Module):  # type: ignore[misc, unused-ignore]
    """Reads each suit with the same weights, mixes them with the table, then scores each option."""

    def __init__(self, suit_inputs: int, suit_width: int, option_inputs: int) -> None:
        super().__init__()
        self.suit = nn.Linear(suit_inputs, suit_width)
        self.stem = nn.Linear(features.TABLE_WIDTH + 4 * suit_width, WIDTH)
        self.inner = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(BLOCKS))
        self.outer = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(BLOCKS))
        self.context = nn.Linear(WIDTH, HEAD)
        self.option = nn.Linear(option_inputs + suit_width, HEAD)
        self.judge = nn.Linear(HEAD, 64)
        self.option_out = nn.Linear(64, 4)
        self.table_out = nn.Linear(WIDTH, FORECASTS)
        for layer in (self.option_out, self.table_out):
            nn.init.zeros_(layer.weight)
            nn.init.zeros_(layer.bias)

    def forward(
        self, table: Tensor, suits: Tensor, options: Tensor, option_table: Tensor, option_suit: Tensor
    ) -> tuple[Tensor, Tensor]:
        suits = self.suit(suits.flatten(0, 1)).relu_()
        state = self.stem(torch.cat([table, suits.view(len(table), -1)], 1))
        for inner, outer in zip(self.inner, self.outer, strict=True):
            state = state + outer(inner(state.relu()).relu_())
        state = state.relu()
        options = torch.cat([options, _Rows.apply(suits, 4 * option_table + option_suit)], 1)
        options = self.option(options).add_(_Rows.apply(self.context(state), option_table)).relu_()
        return self.option_out(self.judge(options).relu_()).float(), self.table_out(state).float()


class _Rows(torch.autograd.Function):  # type: ignore[misc, unused-ignore]
    """`index_select`, with its gradient summed in float32: several times faster on a CPU than bfloat16."""

    @staticmethod
    def forward(context: Any, source: Tensor, rows: Tensor) -> Tensor:
        context.rows, context.shape = rows, source.shape
        return source.index_select(0, rows)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        total = torch.zeros(context.shape, device=gradient.device)
        return total.index_add_(0, context.rows, gradient.float()).to(gradient.dtype), None


class Model(nn.Module):  # type: ignore[misc, unused-ignore]
    """The policy, which ships, and the two networks that only teach it."""

    def __init__(self) -> None:
        super().__init__()
        # An option's outputs are its logit and what it gains over the policy's own choice.
        self.policy = Network(features.SUIT_WIDTH, 64, features.OPTION_WIDTH)
        # An option's outputs are what it gains for each seat, knowing every hand.
        self.critic = Network(
            features.SUIT_WIDTH + hidden.SUIT_WIDTH, 64, features.OPTION_WIDTH + hidden.OPTION_WIDTH
        )
        # Between rounds: a seat's logit of winning the game, and how far one round tends to move that chance.
        self.outlook = nn.Sequential(
            nn.Linear(features.STANDING_WIDTH, 64), nn.SiLU(), nn.Linear(64, 64), nn.SiLU(), nn.Linear(64, 2)
        )


def padded(values: Array, multiple: int, device: torch.device) -> Tensor:
    """A tensor with blank rows added: PyTorch compiles a CPU kernel for every new shape it meets."""
    source = torch.from_numpy(values)
    kind = torch.bfloat16 if source.is_floating_point() else source.dtype
    rows = -(-len(values) // multiple) * multiple
    out = torch.empty((rows, *values.shape[1:]), dtype=kind, device=device)
    out[: len(values)] = source
    out[len(values) :] = 0
    return out
