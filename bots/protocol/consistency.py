"""Whether the fields of a question agree with each other and with its rules."""

from bots.protocol.lines import require
from games.engine import SeatView
from games.engine.cards import CLUBS


def check_view(view: SeatView) -> None:
    rules = view.rules
    cards = [*view.hand, *(play.card for play in view.plays)]
    require(len(set(cards)) == len(cards), "A card appears twice in `hand` and `plays`.")
    require(rules.redeal != "none" or not view.redeals, "These rules have no redeals.")
    require(max(view.sets, default=0) <= (rules.sets_to_lose or 0), "`sets` cannot pass `sets_to_lose`.")
    _check_blind_bids(view)
    _check_draws(view)
    size = _hand_size(view)
    require(len(view.hand) == size, f"`hand` should hold {size} cards, not {len(view.hand)}.")

    if view.phase == "drawing":
        require(set(view.bids) == {None}, "Nobody bids before the draw is over.")
    elif view.phase in ("blind", "bidding"):
        require(view.bids[view.seat] is None, f"Seat {view.seat} has already bid.")
    else:
        bids_itself = rules.first_round_bids_itself and set(view.bids) == {None}
        require(bids_itself or None not in view.bids, "Every seat must have bid by now.")
    if view.phase == "playing":
        _check_turns(view)
    else:
        require(not view.plays, "`plays` must be empty before the play phase.")


def pass_size(view: SeatView) -> int:
    """How many cards the seat passes, given that it does."""
    rules = view.rules
    blind = view.seat in view.blind_nils or rules.partner_of(view.seat) in view.blind_nils
    return rules.pass_size(blind or not rules.nil_pass)


def _hand_size(view: SeatView) -> int:
    rules = view.rules
    if view.phase == "blind":
        return 0
    if view.phase == "drawing":
        return len(view.discards)
    if view.phase != "passing":
        return rules.hand_size - sum(view.tricks_won)
    require(pass_size(view), "These rules have no card pass.")
    nils = [seat for seat in rules.sides[rules.side_of(view.seat)] if view.bids[seat] == 0]
    require(len(nils) == 1, "Cards are passed only when one of two partners has bid nil.")
    return rules.hand_size + pass_size(view) * (view.seat not in nils)


def _check_blind_bids(view: SeatView) -> None:
    rules = view.rules
    for seat in view.blind_bids:
        least, side = rules.blind_bid_minimum or 0, rules.sides[rules.side_of(seat)]
        require(least, "These rules have no blind bids.")
        whole = all(each in view.blind_bids and view.bids[each] for each in side)
        require(whole, "Every seat of a side that bid blind has a share in `bids`, and is in `blind_bids`.")
        require(sum(view.bids[each] or 0 for each in side) >= least, f"A blind bid is at least {least}.")


def _check_draws(view: SeatView) -> None:
    rules, drawing = view.rules, view.phase == "drawing"
    if rules.players != 2:
        require(not (drawing or view.draws or view.top_card), "Only two players draw their hands.")
        return
    require(drawing == bool(view.top_card), "`top_card` is given in the draw phase, and in no other.")
    turns, order = 2 * rules.hand_size, rules.seats_after(view.dealer)
    if drawing:
        require(len(view.draws) < turns, f"The draw is over after {turns} turns.")
        turn = order[len(view.draws) % 2]
        require(view.seat == turn, f"It is the turn of seat {turn}.")
    else:
        require(len(view.draws) == turns, f"`draws` should hold {turns} turns, not {len(view.draws)}.")
    for count, draw in enumerate(view.draws):
        turn, own = order[count % 2], draw.seat == view.seat
        require(draw.seat == turn, f"Seat {draw.seat} drew on the turn of seat {turn}.")
        require(
            bool(draw.kept) == bool(draw.discarded) == own,
            "A seat's own draws have `kept` and `discarded`, and the other's have neither.",
        )
    own_cards = [*view.hand, *(play.card for play in view.plays if play.seat == view.seat)]
    kept = [draw.kept for draw in view.draws if draw.kept]
    require(sorted(kept) == sorted(own_cards), "The cards kept in `draws` must be those held and played.")
    seen = [*view.hand, *(play.card for play in view.plays), *view.discards, view.top_card]
    require(len(set(seen)) == len(seen), "A discard or the top card appears twice.")


def _check_turns(view: SeatView) -> None:
    rules, plays = view.rules, view.plays
    turn = _first_leader(view)
    for count, play in enumerate(plays, 1):
        require(play.seat == turn, f"Seat {play.seat} played {play.card} on the turn of seat {turn}.")
        turn = rules.seats_after(turn)[0]
        if count % rules.players == 0:
            turn = rules.pack.winning(plays[count - rules.players : count]).seat
    require(view.seat == turn, f"It is the turn of seat {turn}.")


def _first_leader(view: SeatView) -> int:
    rules = view.rules
    if not rules.lowest_club_leads:
        return rules.seats_after(view.dealer)[0]
    lowest = rules.pack.of_suit(rules.pack.cards, CLUBS)[0]
    leads = view.plays[0].card == lowest if view.plays else lowest in view.hand
    require(leads, f"Whoever holds {lowest} leads it to the first trick.")
    return view.plays[0].seat if view.plays else view.seat
