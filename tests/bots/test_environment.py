from copy import copy, deepcopy
from dataclasses import replace
from random import Random

import numpy as np
import pettingzoo.test
import pytest

from bots.arena import measure
from bots.environment import ACTIONS, LAYOUT, AgentStrategy, SpadesEnv, env
from games import engine
from games.engine import PRESETS, Bid, Draw, Play, Rules
from games.engine.cards import ALL_CARDS
from games.engine.notation import show_card
from tests.support.random_games import random_rules

# As in PettingZoo's own card games, which its test excuses by name: an agent's last observation has no legal
# action, and an observation is a dict with a mask, of which version 1.25 warns.
pytestmark = pytest.mark.filterwarnings(
    "error",
    "ignore:Action mask numpy array is all zeros",
    "ignore:Observation space for each agent probably should be",
    "ignore:Observation is not a NumPy array",
)

EVERY_MOVE = Rules.of(blind_nil=True, blind_bid_minimum=6, blind_nil_margin=0, nil_pass=3, redeal="no_spades")


def legal(observation):
    return np.flatnonzero(observation["action_mask"]).tolist()


def first_legal(observation):
    return legal(observation)[0]


def lowest(view, rng):
    return view.legal.moves[0]


def turns(game, seed, **options):
    """The selected agent at each turn of an episode. Nils, looks and redeals are favoured."""
    rng = Random(seed)
    game.reset(seed=seed, options=options)
    while not any(game.terminations.values()):
        yield game.agent_selection
        actions = legal(game.observe(game.agent_selection))
        rare = [each for each in actions if ACTIONS[each] in (Bid(0), engine.Blind(False), engine.Redeal())]
        game.step(rng.choice(rare if rare and rng.random() < 0.5 else actions))


def returns(game, seed, **options):
    """What `last` pays each agent over an episode of first legal actions, and the final scores."""
    game.reset(seed=seed, options=options)
    paid = dict.fromkeys(game.agents, 0)
    for agent in game.agent_iter():
        observation, reward, terminated, _, info = game.last()
        paid[agent] += reward
        game.step(None if terminated else first_legal(observation))
    return list(paid.values()), info["scores"]


def part(game, agent, name):
    return game.observe(agent)["observation"][LAYOUT[name]]


def cards(plane):
    return {ALL_CARDS[number] for number in np.flatnonzero(plane)}


@pytest.mark.parametrize(
    "options",
    [
        *({"rules": preset, "episode": "round"} for preset in PRESETS),
        *({"rules": random_rules(seed, round_limit=2), "reward": "lead"} for seed in range(6)),
        {"rules": EVERY_MOVE, "episode": "round"},
        {"rules": "quick", "bots": {0: "easy", 3: "medium"}, "reward": "points"},
    ],
)
def test_it_passes_pettingzoos_own_tests(options):
    pettingzoo.test.api_test(env(**options), num_cycles=30)
    pettingzoo.test.seed_test(lambda: env(**options), num_cycles=10)


def test_it_passes_pettingzoos_tests_of_rendering_and_of_the_whole_state():
    pettingzoo.test.render_test(env)
    game = env()
    game.reset(seed=0)
    assert game.state_space.contains(game.state())
    assert (game.state().reshape(4, -1)[2] == game.observe("player_2")["observation"]).all()


def reachable(game):
    """Every move that the agent on turn can make by actions that its mask allows."""
    found, waiting = set(), [game._choosing(game._game.turn)]
    assert legal(game.observe(game.agent_selection)) == sorted(waiting[0].actions)
    while waiting:
        choosing = waiting.pop()
        for taken in map(choosing.take, choosing.actions):
            waiting.append(taken) if isinstance(taken, type(choosing)) else found.add(taken)
    return found


def test_the_masks_lead_to_every_legal_move_and_to_no_other():
    kinds = set()
    for seed, rules in enumerate(
        [EVERY_MOVE, "two-player", *[Rules.of(redeal="no_spades", nil_pass=1)] * 30]
    ):
        game = SpadesEnv(rules, episode="round")
        for agent in turns(game, seed):
            moves = game.view(agent).legal.moves
            if not game._picked:
                assert reachable(game) == set(moves)
            assert not any(legal(game.observe(other)) for other in game.agents if other != agent)
            kinds |= set(map(type, moves))
            if len(game.view(agent).plays) > 4:
                break
    assert kinds == set(engine.Move.__args__)


def with_hidden_cards_shuffled(game, seat, rng):
    """Another secret, and every card that `seat` has not been shown swapped with another such card."""
    state, round = game._game, game._game.round
    shown = {play.card for play in round.plays}
    shown.update(() if seat in round.unseen else round.hands[seat])
    shown.update(round.stock[:1] if round.turn == seat else ())
    shown.update(draw.discarded for draw in round.draws if draw.seat == seat)
    shown.update(card for each in round.passes if seat in (each.seat, each.to) for card in each.cards)
    hidden = [card for card in state.rules.pack.cards if card not in shown]
    swap = {card: card for card in shown} | dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap[card] for card in cards)

    other = copy(game)
    other._picked = game._picked if seat == round.turn else ()
    other._game = replace(
        state,
        secret="another",
        round=replace(
            round,
            hands=tuple(map(swapped, round.hands)),
            stock=swapped(round.stock),
            passes=tuple(replace(each, cards=swapped(each.cards)) for each in round.passes),
            draws=tuple(replace(d, kept=swap[d.kept], discarded=swap[d.discarded]) for d in round.draws),
        ),
    )
    return other


def test_no_hidden_card_changes_an_observation():
    rng, phases, changed = Random(0), set(), 0
    for seed, rules in enumerate([EVERY_MOVE, Rules.of(nil_pass=4), "two-player", "three-player", "street"]):
        game = SpadesEnv(rules, episode="round")
        for _ in turns(game, seed):
            for seat, agent in enumerate(game.agents):
                other = with_hidden_cards_shuffled(game, seat, rng)
                np.testing.assert_equal(other.observe(agent), game.observe(agent))
                changed += other._game.round != game._game.round
            phases.add(game.view(agent).phase)
    assert changed > 900
    assert phases == {"drawing", "blind", "bidding", "passing", "playing"}


def test_an_observation_is_laid_out_from_the_observers_own_seat():
    game = SpadesEnv()
    game.reset(seed=0, options={"scores": [250, -40], "bags": [3, 7]})
    leader = game.view("player_0").turn
    for bid in (1, 2, 3, 4):
        game.step(ACTIONS.index(Bid(bid)))
    for _ in range(5):
        game.step(first_legal(game.observe(game.agent_selection)))
    agent = f"player_{(leader + 1) % 4}"
    seen = game.view(agent)
    played = [play.card for play in seen.plays]
    assert cards(part(game, agent, "hand")) == set(seen.hand)
    assert part(game, agent, "bids").reshape(4, -1).argmax(axis=1).tolist() == [2, 3, 4, 1]
    assert list(map(cards, part(game, agent, "played").reshape(4, -1))) == [{played[n]} for n in (1, 2, 3, 0)]
    on_lead = (seen.trick[0].seat - seen.seat) % 4
    assert cards(part(game, agent, "trick").reshape(4, -1)[on_lead]) == {played[4]}
    assert [ALL_CARDS[number] for number in part(game, agent, "play_order").argsort()[-5:]] == played
    assert part(game, agent, "tricks") == pytest.approx(np.eye(4)[on_lead] / 10)
    assert part(game, agent, "dealer").tolist() == [0, 0, 1, 0]
    assert part(game, "player_1", "scores") == pytest.approx([-0.4, 2.5, -0.4, 2.5])
    assert part(game, "player_1", "bags") == pytest.approx([0.7, 0.3, 0.7, 0.3])


def test_the_draw_shows_a_seat_its_own_cards_and_only_the_others_choices():
    game = SpadesEnv("two-player")
    game.reset(seed=0)
    first = game.agent_selection
    top = cards(part(game, first, "top_card"))
    game.step(ACTIONS.index(Draw(keep=False)))
    game.step(ACTIONS.index(Draw(keep=True)))
    assert cards(part(game, first, "discards")) == top != set()
    assert part(game, first, "kept").reshape(2, -1)[:, :2].tolist() == [[-1, 0], [1, 0]]


def test_a_pass_is_picked_a_card_at_a_time_and_handed_over_whole():
    game = SpadesEnv("nil-pass")
    game.reset(seed=0)
    nil = game.agent_selection
    for bid in (0, 3, 3, 3):
        game.step(ACTIONS.index(Bid(bid)))
    one, two = game.view(nil).hand[:2]
    game.step(ACTIONS.index(Play(one)))
    assert (game.agent_selection, cards(part(game, nil, "passed")), *part(game, nil, "to_pass")) == (
        nil,
        {one},
        1,
    )
    with pytest.raises(ValueError, match="not legal"):
        game.step(ACTIONS.index(Play(one)))
    game.step(ACTIONS.index(Play(two)))
    assert cards(part(game, game.agent_selection, "received")) == {one, two}


@pytest.mark.parametrize("rules", [Rules.of(round_limit=2), Rules.of("cutthroat", players=3, round_limit=2)])
def test_rewards_are_the_result_the_points_or_the_lead(rules):
    points, scores = returns(env(rules, reward="points"), 1)
    assert points == [scores[rules.side_of(seat)] for seat in range(rules.players)]
    others = len(scores) - 1
    assert returns(env(rules, reward="lead"), 1)[0] == [p - (sum(scores) - p) / others for p in points]
    assert returns(env(rules), 1)[0] == [1 if each == max(scores) else -1 / others for each in points]


def test_a_round_is_won_by_its_own_points_whatever_the_score_before_it():
    paid, scores = returns(env(episode="round"), 1)
    behind = [0, 300] if scores[0] > scores[1] else [300, 0]
    assert sorted(paid) == [-1, -1, 1, 1]
    assert returns(env(episode="round"), 1, scores=behind) == (paid, tuple(np.add(scores, behind)))


def test_an_agent_that_follows_a_bots_advice_plays_the_game_that_the_bot_would():
    rules = Rules.of(nil_pass=3, round_limit=2)
    alone = env(rules, bots={0: "easy", 1: "Medium", 2: lowest})
    company = env(rules, bots={1: "medium"})
    for game in (alone, company):
        game.reset(seed=3)
        while not any(game.terminations.values()):
            game.advice("hard")
            game.step(game.advice({"player_0": "easy", "player_2": lowest}.get(game.agent_selection, "easy")))
    assert alone.possible_agents == ["player_3"]
    assert alone.view("player_3") == company.view("player_3")
    assert alone.view("player_3").passed + company.view("player_2").passed


def test_an_agent_is_measured_in_the_arena_as_a_strategy():
    result = measure(
        AgentStrategy(first_legal), lowest, rules=replace(EVERY_MOVE, round_limit=1), partner="easy", deals=2
    )
    assert result.players["first"].nil_bid == 1


@pytest.mark.parametrize("rules", ["Low Club", PRESETS["low-club"], PRESETS["low-club"].rules()])
def test_other_options_change_the_rules(rules):
    assert env(rules, target_score=300).rules == PRESETS["low-club"].rules(target_score=300)


def test_a_seed_fixes_a_run_of_different_episodes():
    def hands(seed):
        game = env()
        for each in (seed, None, None):
            game.reset(seed=each)
            yield game.view("player_0").hand

    assert list(hands(1)) == list(hands(np.int64(1)))
    assert len({*hands(1), *hands(2)}) == 6


def test_a_copy_plays_on_by_itself():
    game = env(bots="medium")
    game.reset(seed=0)
    before, other = game.view("player_0"), deepcopy(game)
    other.step(other.advice())
    assert game.view("player_0") == before != other.view("player_0")


def test_the_picture_shows_the_selected_agents_cards_and_no_others():
    game = env(bots=lowest, render_mode="ansi")
    game.reset(seed=0)
    text = game.render()
    assert "round 1, bidding, as seat 0 sees it" in text
    assert sum(map(text.count, "♣♦♥♠")) == 13
    assert text.endswith(" ".join(map(show_card, game.view("player_0").hand)))


@pytest.mark.parametrize("action", [0, -1, len(ACTIONS), 57.0, None, "3", np.array([57, 58])])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    game = env()
    game.reset(seed=0)
    before = game.last()
    with pytest.raises(ValueError, match=r"not legal now|An action is a whole number"):
        game.step(action)
    np.testing.assert_equal(game.last(), before)


@pytest.mark.parametrize(
    ("options", "start", "reason"),
    [
        ({"rules": "two players"}, {}, "Did you mean two-player"),
        ({"bots": {1: "genius"}}, {}, "The levels are easy"),
        ({"bots": {4: "easy"}}, {}, "seats from 0 to 3"),
        ({"bots": dict.fromkeys(range(4), "easy")}, {}, "leave one for an agent"),
        ({"rules": Rules.of(), "target_score": 5}, {}, "from 50 to 2000"),
        ({"render": "ansi"}, {}, "no rule called 'render'"),
        ({"reward": "fame"}, {}, "The rewards are result, points, lead"),
        ({"episode": "trick"}, {}, "The episodes are game, round"),
        ({"render_mode": "rgb_array"}, {}, "ansi, human"),
        ({}, {"scores": [1, 2, 3]}, "each of the 2 sides"),
        ({}, {"scores": 100}, "each of the 2 sides"),
        ({}, {"bags": [10, 0]}, "bag limit"),
    ],
)
def test_bad_options_are_refused_with_the_reason(options, start, reason):
    with pytest.raises(ValueError, match=reason):
        env(**options).reset(options=start)
