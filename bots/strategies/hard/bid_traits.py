"""What a hand and the bids before it say about the tricks to come."""

from collections import defaultdict

from bots.strategies.basics import partner_is_nil
from bots.strategies.hard.holdings import Holding, danger, likely_tricks, safest_pass, splits
from bots.strategies.hard.knowledge import Knowledge
from bots.strategies.hard.weights import Traits
from games.engine import SeatView
from games.engine.cards import SPADES

_HONOURS = ("first", "second", "third", "fourth")
_SHORT = ("void", "singleton", "doubleton")


def usual_bid(view: SeatView) -> float:
    return view.rules.hand_size / view.rules.players - 0.25


def trick_traits(known: Knowledge) -> Traits:
    """What makes a hand take tricks."""
    traits: Traits = defaultdict(float, _earlier_bids(known))
    spades = len(known.cards[SPADES])
    traits["spades"] = spades
    traits["long_spades"] = max(spades - known.view.rules.hand_size // 4, 0)
    for holding in known.holdings.values():
        kind, length = "spade" if holding.trump else "side", len(holding.above)
        traits[f"{kind}_winners"] += likely_tricks(holding, True)
        for place, above in enumerate(holding.above):
            if place + above < len(_HONOURS):
                traits[f"{kind}_{_HONOURS[place + above]}"] += 1
            if holding.trump:
                traits["spade_height"] += 1 - above / (holding.unseen or 1)
        if not holding.trump and length < len(_SHORT):
            traits[_SHORT[length]] += min(spades, 3 - length) / (3 - length)
    if known.view.rules.players == 2:
        traits["rival_spades"] = known.holdings[SPADES].share
        traits["spades_over_rival"] = max(spades - known.holdings[SPADES].share, 0)
        traits["side_length_over_rival"] = sum(
            [max(len(each.above) - each.share, 0) for each in known.holdings.values() if not each.trump]
        )
        traits["leads"] = known.view.seat != known.view.dealer
    return traits


def nil_holdings(known: Knowledge) -> dict[str, Holding]:
    """What a nil would keep after its pass. There is no pass between two nils."""
    rules = known.view.rules
    if not rules.nil_pass or partner_is_nil(known.view):
        return known.holdings
    choices = splits({suit: len(cards) for suit, cards in known.cards.items()}, rules.nil_pass)
    counts = safest_pass(known.holdings, choices, rules.first_trick == "lowest_clubs")
    return {suit: holding.after_passing(counts[suit]) for suit, holding in known.holdings.items()}


def nil_traits(known: Knowledge) -> Traits:
    """What makes a nil stand or fall."""
    traits: Traits = defaultdict(float, _earlier_bids(known))
    holdings = nil_holdings(known)
    spades = holdings[SPADES]
    traits["passed"] = len(known.view.hand) - sum([len(holding.above) for holding in holdings.values()])
    traits["spades"] = len(spades.above)
    traits["long_spades"] = max(len(spades.above) - 3, 0)
    traits["spade_danger"] = danger(spades)
    traits["spade_height"] = sum([(1 - above / (spades.unseen or 1)) ** 2 for above in spades.above])
    for holding in holdings.values():
        if not holding.trump:
            traits["side_danger"] += danger(holding)
            traits["worst_side_danger"] = max(traits["worst_side_danger"], danger(holding))
            traits["side_honours"] += sum([above <= 2 for above in holding.above])
            traits["shortness"] += max(3 - len(holding.above), 0)
    return traits


def sure_to_take_a_trick(known: Knowledge) -> bool:
    """Whether there are too few higher spades out to cover each of the hand's own."""
    return any(above <= place for place, above in enumerate(nil_holdings(known)[SPADES].above))


def _earlier_bids(known: Knowledge) -> Traits:
    """What the other seats have bid, or that they have yet to."""
    view = known.view
    traits: Traits = defaultdict(float, base=1)
    for seat in known.others:
        whose, bid = "partner" if seat == known.partner else "rival", view.bids[seat]
        if bid is None or seat in view.blind_bids:
            traits[f"{whose}_yet_to_bid"] += 1
        elif view.rules.is_nil(bid):
            traits[f"{whose}_nil"] += 1
            traits[f"{whose}_passes"] += view.rules.pass_size(blind=seat in view.blind_nils)
        else:
            traits[f"{whose}_bid_over_usual"] += bid - usual_bid(view)
    return traits
