"""The environment: agents take turns at the engine, and bots in other seats move by themselves."""

import operator
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any, Literal, SupportsIndex, TypeAlias, get_args

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from bots.environment import observations
from bots.environment.actions import ACTIONS, Choosing
from bots.environment.observations import Observation
from bots.environment.picture import picture
from bots.environment.rewards import Reward, rewards
from bots.levels import Strategy
from bots.typed_input import changed_rules, known, read_strategy
from games import engine
from games.engine import Card, Move, Rules, SeatView, State
from games.engine.events import RoundDealt, RoundScored

Episode: TypeAlias = Literal["game", "round"]
Action: TypeAlias = SupportsIndex | None


class SpadesEnv(AECEnv[str, Observation, Action]):
    """`player_N` is the agent in seat N. `bots` fills seats by number, or is one bot for every seat but 0."""

    metadata = {"name": "spades_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(
        self,
        rules: Rules | str = "classic",
        *,
        bots: Mapping[int, str | Strategy] | str | Strategy | None = None,
        episode: Episode = "game",
        reward: Reward = "result",
        render_mode: str | None = None,
        **changes: Any,
    ) -> None:
        self.rules = changed_rules(rules, **changes)
        self._episode = known("episode", episode, get_args(Episode))
        self._reward = known("reward", reward, get_args(Reward))
        self.render_mode = render_mode and known("render mode", render_mode, self.metadata["render_modes"])
        self._bots = _seated(self.rules.players, {} if bots is None else bots)
        self._seats = {f"player_{seat}": seat for seat in range(self.rules.players) if seat not in self._bots}
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: observations.observation_space() for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self._seats}
        self.state_space = observations.vector_space(self.rules.players)
        self._secrets = Random()

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Action]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may give the `scores` and `bags` to start from, by side."""
        scores, bags = (_totals(self.rules, name, options or {}) for name in ("scores", "bags"))
        if seed is not None:
            self._secrets.seed(operator.index(seed))
        game = replace(State.new(self.rules, f"{self._secrets.getrandbits(128):x}"), scores=scores, bags=bags)
        self._game, self._moves = engine.replay(game, engine.start(game)), 0
        self._picked: tuple[Card, ...] = ()
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._go_to_next_agent()

    def step(self, action: Action) -> None:
        """An illegal action raises `ValueError` and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        taken = self._choosing(self._seats[agent]).take(action)
        self._cumulative_rewards[agent] = 0
        self._clear_rewards()
        if isinstance(taken, Choosing):
            self._picked = taken.picked
        else:
            self._make(taken)
        self._go_to_next_agent()
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        return observations.observe(self._choosing(self._seats[agent]))

    def state(self) -> NDArray[Any]:
        """Every seat's observation in seat order, for a critic that may see all the hands."""
        seen = [observations.observe(self._choosing(seat)) for seat in range(self.rules.players)]
        return np.concatenate([each["observation"] for each in seen])

    def view(self, agent: str) -> SeatView:
        """What an agent may know, as the engine and the bots have it."""
        return engine.view(self._game, self._seats[agent])

    def advice(self, bot: str | Strategy = "expert") -> int:
        """The action that a bot would take in place of the selected agent. Asking changes nothing."""
        if self._game.turn is None:
            raise ValueError("The episode is over, so the only action is None.")
        choosing = self._choosing(self._game.turn)
        return choosing.action_towards(self._ask(read_strategy(bot), choosing.view))

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn('There is nothing to render: make the environment with render_mode="ansi".')
            return None
        text = picture(self._choosing(self._seats[self.agent_selection]))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _choosing(self, seat: int) -> Choosing:
        return Choosing(engine.view(self._game, seat), self._picked if seat == self._game.turn else ())

    def _ask(self, strategy: Strategy, view: SeatView) -> Move:
        # Chance of each move's own: advice then shifts no later move, and holds through the cards of a pass.
        return strategy(view, Random(f"{self._game.secret}/{self._moves}"))

    def _go_to_next_agent(self) -> None:
        while (seat := self._game.turn) in self._bots:
            self._make(self._ask(self._bots[seat], engine.view(self._game, seat)))
        if seat is None:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = f"player_{seat}"
        self.infos = {agent: {"scores": self._game.scores} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def _make(self, move: Move) -> None:
        assert self._game.turn is not None
        events = engine.decide(self._game, self._game.turn, move)
        scored = next((event for event in events if isinstance(event, RoundScored)), None)
        if scored and self._episode == "round":
            events = [event for event in events if not isinstance(event, RoundDealt)]
        self._game, self._moves, self._picked = engine.replay(self._game, events), self._moves + 1, ()
        if scored:
            points = [side.points for side in scored.sides]
            earned = rewards(self._reward, points, self._winners(points))
            for agent, seat in self._seats.items():
                self.rewards[agent] += earned[self.rules.side_of(seat)]

    def _winners(self, points: list[int]) -> list[int]:
        """Of the episode. A drawn game has none."""
        if self._episode == "round":
            return [side for side, each in enumerate(points) if each == max(points)]
        ending = self._game.ending
        return [] if ending is None or ending.winner is None else [ending.winner]


def env(*args: Any, **options: Any) -> OrderEnforcingWrapper[str, Observation, Action]:
    """A `SpadesEnv` that also refuses calls made out of order, such as a step before the first reset."""
    return OrderEnforcingWrapper(SpadesEnv(*args, **options))


def _seated(players: int, bots: Mapping[int, str | Strategy] | str | Strategy) -> dict[int, Strategy]:
    by_seat = bots if isinstance(bots, Mapping) else dict.fromkeys(range(1, players), bots)
    if not by_seat.keys() < set(range(players)):
        raise ValueError(f"Bots take seats from 0 to {players - 1}, and must leave one for an agent.")
    return {seat: read_strategy(bot) for seat, bot in by_seat.items()}


def _totals(rules: Rules, name: str, options: Mapping[str, Any]) -> tuple[int, ...]:
    sides = len(rules.sides)
    try:
        totals = tuple(map(operator.index, options.get(name, [0] * sides)))
    except TypeError:
        totals = ()
    if len(totals) != sides:
        raise ValueError(f"`{name}` needs a whole number for each of the {sides} sides.")
    if name == "bags" and not all(0 <= bags < (rules.bag_limit or bags + 1) for bags in totals):
        raise ValueError("`bags` must be from 0 to one less than the bag limit.")
    return totals
