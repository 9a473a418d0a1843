"""Counts the moves of a level that no decent player makes, in whole games beside a stranger.

The level has one seat of each partnership, and seat 0 in cutthroat. The stranger has the rest.
This shares no code with the bots: it tries every deal of the unseen cards, and every line, on the engine.
"""

import argparse
from collections import Counter
from contextlib import ExitStack
from functools import cache
from itertools import combinations, count, product
from random import Random
from time import process_time

import numpy as np
from threadpoolctl import threadpool_limits

from bots.arena.players import named_contestant
from games.engine import PRESETS, Played, State, decide, replay, start, view
from games.engine.bidding import legal_bids
from games.engine.cards import SPADES
from games.engine.legality import legal_cards
from games.engine.scoring import contracts, judge, score_side


def unseen_cards(seen):
    gone = {*seen.hand, *seen.discards, *(play.card for play in seen.plays)}
    return [card for card in seen.rules.pack.cards if card not in gone]


def fitting_deals(seen):
    """Every deal of the unseen cards under which each bid and card so far was legal."""
    rules, unseen = seen.rules, unseen_cards(seen)
    deals = [{seen.seat: seen.hand}]
    for seat in rules.seats_after(seen.seat)[:-1]:
        size = rules.hand_size - sum(play.seat == seat for play in seen.plays)
        hands = [hand for hand in combinations(unseen, size) if could_hold(seen, seat, hand)]
        taken = [set().union(*deal.values()) for deal in deals]
        deals = [
            deal | {seat: hand}
            for deal, cards in zip(deals, taken, strict=True)
            for hand in hands
            if cards.isdisjoint(hand)
        ]
    return deals


def could_hold(seen, seat, hand):
    rules, pack = seen.rules, seen.rules.pack
    if seat != rules.partner_of(seen.seat) and set(hand) & set(seen.passed):
        return False
    held = pack.sorted([*hand, *(play.card for play in seen.plays if play.seat == seat)])
    side = rules.sides[rules.side_of(seat)]
    swapped = any(seen.bids[each] == 0 and rules.pass_size(each in seen.blind) for each in side)
    bid_its_spades = rules.bidding in ("whiz", "mirror") and seen.bids[seat] is not None and not swapped
    if bid_its_spades and seen.bids[seat] not in legal_bids(rules, held, [None] * rules.players, seat):
        return False
    for index, play in enumerate(seen.plays):
        if play.seat == seat:
            broken = any(pack.suit[earlier.card] == SPADES for earlier in seen.plays[:index])
            trick = seen.plays[index - index % rules.players : index]
            if play.card not in legal_cards(rules, held, trick, broken):
                return False
            held = [card for card in held if card != play.card]
    return True


def merits(seen, tricks):
    """How well a round ends: by the game's result, then by the lead too, then by the lead less the bags."""
    rules, us = seen.rules, seen.rules.side_of(seen.seat)
    sides = []
    for side, seats in enumerate(rules.sides):
        bids, taken = [seen.bids[each] for each in seats], [tricks[each] for each in seats]
        blind = [each in seen.blind for each in seats]
        sides.append(
            score_side(rules, bids, taken, score=seen.scores[side], bags=seen.bags[side], blind=blind)
        )
    verdict = judge(rules, seen.round_number, sides, extra_round=seen.extra_round, sets=seen.sets)
    result = 0 if verdict.winner is None else 1 if verdict.winner == us else -1
    a_bag = rules.bag_penalty / rules.bag_limit if rules.bag_limit and not verdict.ending else 0
    lead = sum(sides[us].score - rival.score for rival in sides)
    more_bags = sum(sides[us].bags - rival.bags for rival in sides)
    return (result,), (result, lead), (result, round(lead - a_bag * more_bags, 6))


def lines(rules, hands, trick, tricks, broken, seat, card):
    """Every line after a card: the last count of tricks, or the next seat and a list of its lines."""
    hands = hands | {seat: [each for each in hands[seat] if each != card]}
    trick, broken = (*trick, Played(seat, card)), broken or rules.pack.suit[card] == SPADES
    seat = (seat + 1) % rules.players
    if len(trick) == rules.players:
        seat, trick = rules.pack.winning(trick).seat, ()
        tricks = tuple(won + (each == seat) for each, won in enumerate(tricks))
        if not hands[seat]:
            return None, tricks
    cards = legal_cards(rules, hands[seat], trick, broken)
    following = [lines(rules, hands, trick, tricks, broken, seat, each) for each in cards]
    return (seat, following) if len(following) > 1 else following[0]


def outcome(line, merit, helpers):
    seat, rest = line
    if seat is None:
        return merit(rest)
    return (max if seat in helpers else min)(outcome(each, merit, helpers) for each in rest)


def interchangeable(seen, first, second):
    pack, live = seen.rules.pack, unseen_cards(seen) + [play.card for play in seen.trick]
    alike = all(pack.beats(each, first) == pack.beats(each, second) for each in live)
    return alike and pack.suit[first] == pack.suit[second]


def provably_worse(seen, card):
    """Whether another card is never worse and sometimes better: for the `result` or the `score`."""
    rules, deals, merits_of = seen.rules, fitting_deals(seen), cache(lambda tricks: merits(seen, tricks))
    Random(0).shuffle(deals)
    side, alone, everyone = rules.sides[rules.side_of(seen.seat)], [seen.seat], range(rules.players)

    results = {
        merits_of(tuple(won + winners.count(seat) for seat, won in enumerate(seen.tricks_won)))[0]
        for winners in product(everyone, repeat=len(seen.hand))
    }

    @cache
    def tree(deal, card):
        return lines(rules, deals[deal], seen.trick, seen.tricks_won, seen.spades_broken, seen.seat, card)

    def at_least(first, first_helpers, second, second_helpers, measures):
        return all(
            outcome(tree(deal, first), merit, first_helpers)
            >= outcome(tree(deal, second), merit, second_helpers)
            for deal in range(len(deals))
            for merit in [lambda tricks, at=at: merits_of(tricks)[at] for at in measures]
        )

    def better(first, second, measures):
        if interchangeable(seen, first, second) or not at_least(first, side, second, side, measures):
            return False
        with_best_play = not at_least(second, side, first, side, measures)
        return with_best_play or (
            at_least(first, alone, second, everyone, measures)
            and not at_least(second, alone, first, everyone, measures)
        )

    def costs_the_result(card):
        return len(results) > 1 and any(better(other, card, [0]) for other in seen.legal.cards)

    if costs_the_result(card):
        return "result"
    if any(better(other, card, [1, 2]) and not costs_the_result(other) for other in seen.legal.cards):
        return "score"
    return None


def bad_habits(seen, card):
    """What a partner would complain of, while the side needs tricks and can still get them."""
    rules, pack, trick = seen.rules, seen.rules.pack, seen.trick
    contract = contracts(rules, seen.bids, seen.tricks_won)[rules.side_of(seen.seat)]
    needed = (contract.bid or 0) - contract.tricks
    if not trick or not 0 < needed <= len(seen.hand) or rules.is_nil(seen.bids[seen.seat]):
        return
    unseen, led, best = unseen_cards(seen), pack.suit[trick[0].card], pack.winning(trick)
    waiting = rules.seats_after(seen.seat)[: rules.players - 1 - len(trick)]
    rivals = [seat for seat in waiting if seat != rules.partner_of(seen.seat)]
    shown_out = {
        play.seat
        for each in seen.tricks
        for play in each
        if pack.suit[each[0].card] == led != pack.suit[play.card]
    }

    def is_top(card):
        return not any(pack.beats(each, card) for each in pack.of_suit(unseen, pack.suit[card]))

    def is_sure(card):
        """No rival is to play, or it is the top card and none is known to be out of the suit."""
        may_trump = shown_out & set(rivals) or len(pack.of_suit(unseen, led)) < len(rivals)
        threats = [each for each in unseen if pack.beats(each, card)]
        return not rivals or not threats or (is_top(card) and not may_trump)

    losers = [each for each in seen.legal.cards if not pack.beats(each, best.card)]
    partner_has_it = best.seat == rules.partner_of(seen.seat) and best.seat in contract.seats
    if card not in losers:
        chose_to_trump = pack.suit[card] == SPADES and {pack.suit[each] for each in seen.legal.cards} != {
            SPADES
        }
        if partner_has_it and is_sure(best.card) and chose_to_trump:
            yield "trumps its partner's sure winner"
        return
    highest_left = is_top(card) and card == pack.of_suit(seen.hand, pack.suit[card])[-1]
    if highest_left and pack.of_suit(unseen, pack.suit[card]) and not all(map(is_top, losers)):
        yield "throws a suit's top card"
    rival_has_it = best.seat not in rules.sides[rules.side_of(seen.seat)]
    if rival_has_it and any(is_sure(each) for each in seen.legal.cards if each not in losers):
        yield "ducks a sure trick"


def watched_rounds(rules, players, watched, seed):
    """For each round of one game after another: each watched decision, its seconds, and the last state."""
    for number in count():
        state, rng = State.new(rules, f"blunders/{seed}/{number}"), Random(number)
        state, decisions = replay(state, start(state)), []
        while state.turn is not None:
            seen, began = view(state, state.turn), process_time()
            move = players[seen.seat in watched].move(seen, rng)
            if seen.seat in watched:
                decisions.append((seen, move, process_time() - began))
            events = decide(state, seen.seat, move)
            state = replay(state, events)
            if scored := next((event for event in events if hasattr(event, "sides")), None):
                yield decisions, scored.sides
                decisions = []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--stranger", default="hard", help="a level, or a program's command")
    parser.add_argument("--weights", help="for expert, in place of the shipped ones")
    parser.add_argument("--preset", default="classic", choices=PRESETS)
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--habits-only", action="store_true", help="skip the slow check of endings")
    asked = parser.parse_args()
    rules, found, seconds = PRESETS[asked.preset].rules(), Counter(), []
    watched = (0, 1) if rules.mode == "partnership" else (0,)
    endings = Counter(checked=0, result=0, score=0)
    with ExitStack() as programs, threadpool_limits(1):
        players = [
            named_contestant(name, weights, 5, programs)
            for name, weights in ((asked.stranger, None), (asked.level, asked.weights))
        ]
        rounds = watched_rounds(rules, players, watched, asked.seed)
        for _, (decisions, sides) in zip(range(asked.rounds), rounds, strict=False):
            for seen, move, took in decisions:
                seconds.append(took)
                if len(seen.legal.cards) < 2:
                    continue
                for habit in bad_habits(seen, move.card):
                    found[habit] += 1
                    if not sides[rules.side_of(seen.seat)].made:
                        found[f"{habit}, and is set"] += 1
                if len(seen.hand) <= 3 and not asked.habits_only:
                    endings.update(["checked", provably_worse(seen, move.card)])
    print(
        f"provably worse, of {endings['checked']} choices in the last three tricks: "
        f"{endings['result']} for the game's result, {endings['score']} for the round's score"
    )
    hundreds = asked.rounds * len(watched) / 100
    print(
        f"in 100 rounds of one seat, from {100 * hundreds:.0f}, while its side needs tricks (95% intervals):"
    )
    for habit, times in sorted(found.items()):
        print(f"  {times / hundreds:5.1f} ± {1.96 * times**0.5 / hundreds:.1f}  {habit}")
    mean, p99, most = (1000 * each for each in (np.mean(seconds), np.quantile(seconds, 0.99), max(seconds)))
    print(f"CPU time for a move: mean {mean:.1f} ms, p99 {p99:.0f} ms, most {most:.0f} ms")


if __name__ == "__main__":
    main()
