"""The choices that a question offers, which may be fewer than the rules allow, but never more."""

from bots.protocol.consistency import pass_size
from bots.protocol.lines import Question, read_cards, require
from games.engine import Legal, SeatView
from games.engine.bidding import legal_bids, redeal_fault
from games.engine.legality import blind_choices, legal_cards
from games.engine.state import Round


def offered(view: SeatView, asked: Question) -> Legal:
    require(asked.legal, "`legal` is empty.")
    require(view.phase == "blind" or not asked.legal_blind_bids, "Blind bids belong to the blind phase.")
    require(view.phase == "bidding" or not asked.may_redeal, "A new deal is called for in the bid phase.")
    require(view.phase == "passing" or asked.pass_size is None, "`pass_size` belongs to the pass phase.")
    if view.phase == "drawing":
        return Legal(draws=_yes_and_no(asked))
    if view.phase == "blind":
        return _blind(view, asked) if view.rules.blind_bid_minimum else _blind_nil(asked)
    return _bids(view, asked) if view.phase == "bidding" else _cards(view, asked)


def _yes_and_no(asked: Question) -> tuple[bool, ...]:
    both = all(type(each) is bool for each in asked.legal) and len(set(asked.legal)) == 2
    require(both, "`legal` must hold true and false.")
    return False, True


def _blind_nil(asked: Question) -> Legal:
    require(not asked.legal_blind_bids, "These rules have no blind bids.")
    return Legal(blind=_yes_and_no(asked))


def _blind(view: SeatView, asked: Question) -> Legal:
    rules = view.rules
    hands, side = ((),) * rules.players, rules.sides[rules.side_of(view.seat)]
    round = Round(view.round_number, view.dealer, hands, view.bids, view.tricks_won, view.seat, side, ())
    allowed = blind_choices(rules, round, view.seat)
    may_look = all(type(each) is bool for each in asked.legal) and False in asked.legal
    require(may_look, "`legal` must hold false, and true if blind nil is open.")
    require(set(asked.legal) <= set(allowed.blind), "The rules do not allow blind nil here.")
    for bid in asked.legal_blind_bids:
        require(bid in allowed.blind_bids, f"The rules do not allow a blind bid of {bid} here.")
    return Legal(
        blind=tuple(nil for nil in allowed.blind if nil in asked.legal),
        blind_bids=tuple(bid for bid in allowed.blind_bids if bid in asked.legal_blind_bids),
    )


def _bids(view: SeatView, asked: Question) -> Legal:
    bids = legal_bids(view.rules, view.hand, view.bids, view.seat)
    for bid in asked.legal:
        require(type(bid) is int and bid in bids, f"The rules do not allow a bid of {bid!r} here.")
    fault = asked.may_redeal and redeal_fault(view.rules, view.hand, view.redeals)
    require(not fault, str(fault))
    return Legal(bids=tuple(bid for bid in bids if bid in asked.legal), redeal=asked.may_redeal)


def _cards(view: SeatView, asked: Question) -> Legal:
    wanted, passing = read_cards(asked.legal), view.phase == "passing"
    allowed = view.hand if passing else legal_cards(view.rules, view.hand, view.trick, view.spades_broken)
    for card in wanted:
        require(card in allowed, f"The rules do not allow {card} here.")
    cards = tuple(card for card in allowed if card in wanted)
    if not passing:
        return Legal(cards=cards)
    size = pass_size(view)
    require(asked.pass_size in (None, size), f"`pass_size` is {size} under these rules.")
    require(len(cards) >= size, f"`legal` must offer at least {size} cards to pass.")
    return Legal(passes=cards, pass_size=size)
