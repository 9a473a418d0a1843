"""What can be said for and against playing a card. Most traits run from 0 to 1."""

from math import prod

from bots.strategies.hard.holdings import danger, winners
from bots.strategies.hard.stakes import Ledger
from bots.strategies.hard.table import Table
from games.engine import Card, Played
from games.engine.cards import SPADES

Traits = dict[str, float]


def describe(table: Table, ledger: Ledger, card: Card) -> Traits:
    pack, best = table.pack, table.best
    if best is None or pack.beats(card, best.card):
        best = Played(table.view.seat, card)
    led = pack.suit[table.trick[0].card if table.trick else card]
    traits = _result(table, ledger, best, led) | _cost(table, card)
    return traits | (_follow(table, card, best, led) if table.trick else _lead(table, card))


def _result(table: Table, ledger: Ledger, best: Played, led: str) -> Traits:
    """Who is likely to take the trick, once `best` is winning it."""
    view, partner = table.view, table.partner
    beats = {seat: table.can_beat(seat, best.card, led) for seat in table.to_play}
    rivals_pass = prod([1 - chance for seat, chance in beats.items() if seat != partner])
    partner_beats = 0 if partner is None else beats.get(partner, 0)
    partner_counts = partner is not None and view.bids[partner] != 0

    # A nil bidder is caught if it is winning, or is forced to, and nobody after it goes higher.
    caught = {}
    for nil in table.nils:
        chance = beats.get(nil, best.seat == nil)
        if chance:
            saver = view.rules.partner_of(nil)
            for seat in table.to_play:
                if seat == saver:
                    chance *= 1 - 0.85 * beats[seat]
                elif seat != nil:
                    chance *= 1 - table.must_beat(seat, best.card, led)
        caught[nil] = chance

    traits: Traits = {}
    if best.seat == view.seat:
        traits["wins"] = rivals_pass
        traits["sure_to_win"] = rivals_pass**4
        traits["partner_may_rescue"] = (1 - rivals_pass) * partner_beats * partner_counts
        traits["cannot_be_overtaken"] = rivals_pass * (1 - partner_beats)
    elif best.seat == partner:
        traits["partner_wins"] = rivals_pass * partner_counts
    else:
        traits["partner_may_rescue"] = partner_beats * partner_counts
        if ledger.rivals:
            stake = ledger.stakes.set + ledger.stakes.shed + 1
            traits["feeds_rival"] = rivals_pass * ledger.rivals[best.seat] / stake
    for nil, chance in caught.items():
        if nil == view.seat:
            traits["breaks_own_nil"] = chance
        elif nil == partner:
            traits["breaks_partners_nil"] = chance
        elif ledger.stakes.attack:
            share = ledger.nils[nil] / ledger.stakes.attack
            traits["breaks_rivals_nil"] = traits.get("breaks_rivals_nil", 0) + chance * share
        if nil in beats:
            # The higher the trick stands, the higher the card that the nil bidder can be rid of.
            unseen = len(table.unseen[led])
            room = 1 if table.pack.suit[best.card] != led else 1 - table.above(best.card) / (unseen or 1)
            whose = "partner" if nil == partner else "rival"
            traits[f"room_for_{whose}"] = room * (1 - table.void(nil, led))
    return traits


def _cost(table: Table, card: Card) -> Traits:
    """What the hand loses, or is rid of, with the card."""
    suit = table.pack.suit[card]
    holding = table.holdings[suit]
    place = table.cards[suit].index(card)
    rest, above = holding.without(place), holding.above[place]
    kind = "spade" if holding.trump else "side"
    traits = {
        f"{kind}_winners_spent": winners(holding, table.trumps_out) - winners(rest, table.trumps_out),
        f"{kind}_danger_shed": danger(holding) - danger(rest),
        f"{kind}_height": 1 - above / (holding.unseen or 1),
        f"{kind}_master": above == 0,
    }
    if holding.trump:
        traits["spade"] = 1
        traits["spade_from_length"] = (len(holding.above) - holding.unseen / 3) / 3
    else:
        shortness = 1 / len(holding.above)
        traits["shortens"] = shortness * min(holding.unseen, 6) / 6
        traits["prepares_ruff"] = traits["shortens"] * min(len(table.cards[SPADES]), 2) / 2
        traits["suit_unseen"] = holding.unseen / 10
    return traits


def _lead(table: Table, card: Card) -> Traits:
    suit = table.pack.suit[card]
    holding, partner = table.holdings[suit], table.partner
    above = table.above(card)
    rivals = [seat for seat in table.others if seat != partner]
    rival_trumps = 1 - prod([1 - table.can_trump(seat, suit) for seat in rivals])
    traits = {
        "rival_trumps": rival_trumps,
        "forces_trump": rival_trumps * (len(table.cards[SPADES]) > len(table.unseen[SPADES]) / 3),
        "underleads_master": holding.above[0] == 0 and above > 0,
        "opens_honour": holding.above[0] in (1, 2) and holding.above.count(holding.above[0]) == 1,
        "from_sequence": above <= 2 and holding.above.count(above) > 1,
    }
    if holding.trump:
        side_winners = sum([winners(each, False) for each in table.holdings.values() if not each.trump])
        traits["draws_trumps"] = table.trumps_out * side_winners / 2
    if partner is not None:
        traits["partner_trumps"] = table.can_trump(partner, suit) * (1 - rival_trumps)
        traits["partner_void"] = table.void(partner, suit)
        if holding.trump:
            traits["draws_partners_trumps"] = table.share(partner, SPADES)
    traits["rival_nil_void"] = sum([table.void(seat, suit) for seat in rivals if seat in table.nils])
    return traits


def _follow(table: Table, card: Card, best: Played, led: str) -> Traits:
    suit = table.pack.suit[card]
    if best.seat != table.view.seat:
        return {"undertrumps": suit == SPADES != led}
    assert table.best
    return {
        "takes_over": 1,
        "takes_lead_last": not table.to_play,
        "rises_before_partner": table.partner in table.to_play,
        "overtakes_partner": table.best.seat == table.partner,
        "trumps": suit != led,
        "takes_early": len(table.view.hand) / table.view.rules.hand_size,
    }
