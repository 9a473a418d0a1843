"""What can be said for and against playing a card. Most traits run from 0 to 1.

Their names are the keys of `weights.toml`. A master is the highest card left in its suit, to ruff is to
trump, and "side" means a suit other than spades.
"""

from math import prod

from bots.strategies.hard.aims import Priorities
from bots.strategies.hard.holdings import danger, likely_tricks
from bots.strategies.hard.knowledge import Knowledge
from bots.strategies.hard.weights import Traits
from games.engine import Card, Played
from games.engine.cards import SPADES


def card_traits(known: Knowledge, priorities: Priorities, card: Card) -> Traits:
    pack, winning = known.pack, known.winning
    if winning is None or pack.beats(card, winning.card):
        winning = Played(known.view.seat, card)
    led = pack.suit[known.trick[0].card if known.trick else card]
    traits = _who_wins(known, priorities, winning, led) | _cost(known, card)
    return traits | (_follow(known, card, winning, led) if known.trick else _lead(known, card))


def _who_wins(known: Knowledge, priorities: Priorities, winning: Played, led: str) -> Traits:
    """Who is likely to take the trick. `winning` is its best card once this one is played."""
    view, partner = known.view, known.partner
    beats = {seat: known.can_beat(seat, winning.card, led) for seat in known.to_play}
    no_rival_beats = prod([1 - chance for seat, chance in beats.items() if seat != partner])
    partner_beats = 0 if partner is None else beats.get(partner, 0)
    partner_counts = partner is not None and not view.rules.is_nil(view.bids[partner])

    # A nil bidder is caught if it is winning, or is forced to, and nobody after it goes higher.
    caught = {}
    for nil in known.nils:
        chance = beats.get(nil, winning.seat == nil)
        if chance:
            saver = view.rules.partner_of(nil)
            for seat in known.to_play:
                if seat == saver:
                    chance *= 1 - 0.85 * beats[seat]
                elif seat != nil:
                    chance *= 1 - known.must_beat(seat, winning.card, led)
        caught[nil] = chance

    traits: Traits = {}
    if winning.seat == view.seat:
        traits["wins"] = no_rival_beats
        traits["sure_to_win"] = no_rival_beats**4
        traits["partner_may_rescue"] = (1 - no_rival_beats) * partner_beats * partner_counts
        traits["cannot_be_overtaken"] = no_rival_beats * (1 - partner_beats)
    elif winning.seat == partner:
        traits["partner_wins"] = no_rival_beats * partner_counts
    else:
        traits["partner_may_rescue"] = partner_beats * partner_counts
        if priorities.rivals:
            scale = priorities.aims.set + priorities.aims.shed + 1
            traits["feeds_rival"] = no_rival_beats * priorities.rivals[winning.seat] / scale
    for nil, chance in caught.items():
        if nil == view.seat:
            traits["breaks_own_nil"] = chance
        elif nil == partner:
            traits["breaks_partners_nil"] = chance
        elif priorities.aims.attack:
            share = priorities.nils[nil] / priorities.aims.attack
            traits["breaks_rivals_nil"] = traits.get("breaks_rivals_nil", 0) + chance * share
        if nil in beats:
            # The higher the trick stands, the higher the card that the nil bidder can be rid of.
            unseen = len(known.unseen[led])
            trumped = known.pack.suit[winning.card] != led
            room = 1 if trumped else 1 - known.unseen_above(winning.card) / (unseen or 1)
            whose = "partner" if nil == partner else "rival"
            traits[f"room_for_{whose}"] = room * (1 - known.chance_void(nil, led))
    return traits


def _cost(known: Knowledge, card: Card) -> Traits:
    """What the hand loses, or is rid of, with the card."""
    suit = known.pack.suit[card]
    holding = known.holdings[suit]
    place = known.cards[suit].index(card)
    rest, above = holding.without(place), holding.above[place]
    kind = "spade" if holding.trump else "side"
    tricks_spent = likely_tricks(holding, known.trumps_out) - likely_tricks(rest, known.trumps_out)
    traits = {
        f"{kind}_winners_spent": tricks_spent,
        f"{kind}_danger_shed": danger(holding) - danger(rest),
        f"{kind}_height": 1 - above / (holding.unseen or 1),
        f"{kind}_master": above == 0,
    }
    if holding.trump:
        traits["spade"] = 1
        traits["spade_from_length"] = (len(holding.above) - holding.share) / 3
    else:
        shortness = 1 / len(holding.above)
        traits["shortens"] = shortness * min(holding.unseen, 6) / 6
        traits["prepares_ruff"] = traits["shortens"] * min(len(known.cards[SPADES]), 2) / 2
        traits["suit_unseen"] = holding.unseen / 10
    return traits


def _lead(known: Knowledge, card: Card) -> Traits:
    suit = known.pack.suit[card]
    holding, partner = known.holdings[suit], known.partner
    above = known.unseen_above(card)
    rivals = [seat for seat in known.others if seat != partner]
    rival_trumps = 1 - prod([1 - known.can_trump(seat, suit) for seat in rivals])
    traits = {
        "rival_trumps": rival_trumps,
        "forces_trump": rival_trumps * (len(known.cards[SPADES]) > known.holdings[SPADES].share),
        "underleads_master": holding.above[0] == 0 and above > 0,
        "opens_honour": holding.above[0] in (1, 2) and holding.above.count(holding.above[0]) == 1,
        "from_sequence": above <= 2 and holding.above.count(above) > 1,
    }
    if holding.trump:
        side_winners = sum([likely_tricks(each, False) for each in known.holdings.values() if not each.trump])
        traits["draws_trumps"] = known.trumps_out * side_winners / 2
    if partner is not None:
        traits["partner_trumps"] = known.can_trump(partner, suit) * (1 - rival_trumps)
        traits["partner_void"] = known.chance_void(partner, suit)
        if holding.trump:
            traits["draws_partners_trumps"] = known.chance_holds(partner, SPADES)
    traits["rival_nil_void"] = sum([known.chance_void(seat, suit) for seat in rivals if seat in known.nils])
    return traits


def _follow(known: Knowledge, card: Card, winning: Played, led: str) -> Traits:
    suit = known.pack.suit[card]
    if winning.seat != known.view.seat:
        return {"undertrumps": suit == SPADES != led}
    assert known.winning
    return {
        "takes_over": 1,
        "takes_lead_last": not known.to_play,
        "rises_before_partner": known.partner in known.to_play,
        "overtakes_partner": known.winning.seat == known.partner,
        "trumps": suit != led,
        "takes_early": len(known.view.hand) / known.view.rules.hand_size,
    }
