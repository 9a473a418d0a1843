"""What each column of the neural nets' inputs and outputs means.

The trained weights depend on this order. `features.py` works the inputs out, and scales each to about
-1 to 1. "Me" is the seat on turn. A number after a name is how many columns it has: steps ("at least
1, 2, 3"), scales (one difference squashed by several amounts), or one for each seat.
"""

from typing import Any

import numpy as np

from bots.expert.masks import Array


class Columns:
    """Named columns in order from `start`, among `width` in all. The rest are spare, and stay zero.

    >>> Columns(4, bid=1, voids=2).fill((1,), voids=np.array([[1, 0]]), bid=np.array([3]))
    array([[3., 1., 0., 0.]], dtype=float32)
    """

    def __init__(self, width: int, start: int = 0, /, **widths: int) -> None:
        self.width = width
        self._places: dict[str, int | slice] = {}
        for name, each in widths.items():
            self._places[name] = start if each == 1 else slice(start, start + each)
            start += each
        if start > width:
            raise ValueError(f"{start} columns do not fit in {width}.")

    def __getitem__(self, name: str) -> int | slice:
        """The index of these columns on an array's last axis."""
        return self._places[name]

    def fill(self, shape: tuple[int, ...], /, **values: Array | float) -> Array:
        """An array of this shape with the columns as one more axis, on the device of the first value.

        Every name must be given.
        """
        if values.keys() != self._places.keys():
            raise TypeError(f"Missing or unknown columns: {sorted(values.keys() ^ self._places.keys())}.")
        first: Any = next(iter(values.values()))
        filled = np.zeros((*shape, self.width), np.float32, like=first)
        for name, place in self._places.items():
            filled[..., place] = values[name]
        return filled


# The policy's inputs.

SEAT_IN_GAME = Columns(
    13,
    points_to_target=1,  # for the seat's side, as are the rest
    near_target=2,  # two scales
    near_losing_score=1,
    lead_over_me=3,  # three scales
    near_bag_limit=1,
    bags_to_limit_under=3,  # 2, 3, 5
    sets_to_lose_under=2,  # 2, 3
)

GAME = Columns(
    88,
    seats=4 * SEAT_IN_GAME.width,  # me, left, across, right; zeros for an empty seat
    partners=1,  # this and the next twenty-one are the rules of the same names
    nil_tricks_are_bags=1,
    nil_tricks_help_partner=1,
    bags_carry_over=1,
    ten_for_200=1,
    set_scores_nothing=1,
    spades_lead_freely=1,
    whiz=1,
    mirror=1,
    suicide=1,
    round_bids_itself=1,
    zero_bid=1,
    bids_not_thirteen=1,
    lowest_club_leads=1,
    lowest_clubs=1,
    no_spades_first=1,
    blind_nil=1,
    nil_pass=1,
    blind_nil_pass=1,
    nil_points=1,
    bag_penalty=1,
    minimum_bid=1,
    nil_passes=1,
    blind_bids=1,
    bag_points_under=3,  # 1, 0, -1
    extra_spades=1,  # jokers and deuces
    three_players=1,
    two_players=1,
    my_place_in_bidding=4,  # first, second, third, last
)

# "Projected" is as the round would end if every contract that can still be made were made.
SEAT_IN_ROUND = Columns(
    42,
    bid_at_least=8,  # 0 (it has bid), 2 to 8
    bid=1,
    nil_stands=1,
    nil_failed=1,
    blind_nil=1,
    blind_bid=1,
    top_cards_kept=1,  # in the draw
    tricks=1,
    own_tricks_needed=1,  # for its own bid
    contract=1,  # its side's bid
    tricks_needed=1,  # for the contract
    tricks_needed_at_least=5,  # 0 to 4
    shortfall_at_least=4,  # tricks needed less tricks left: -2, -1, 0, 1 (it is set)
    projected_bags_to_limit_under=3,  # 2, 3, 4
    projected_bag_penalty=1,
    still_to_move=1,  # in this trick, or in the bidding
    winning_the_trick=1,
    projected_at_target=1,
    projected_near_target=1,
    projected_lead_over_me=3,  # three scales
    set_would_reach_losing_score=1,
    projected_to_win=1,  # the game
    projected_lead_if_set=2,  # over me, or for my side over left; two scales
)

ROUND = Columns(
    288,
    game=GAME.width,
    seats=4 * SEAT_IN_ROUND.width,  # me, left, across, right; zeros for an empty seat
    bidding=1,
    already_moved=4,  # 0, 1, 2 or 3 seats, in this trick or in the bidding
    tricks_left=1,
    tricks_left_at_least=5,  # 3, 4, 6, 9, 13
    spades_broken=1,
    spare_tricks=1,  # those left that no contract needs
    spare_tricks_at_least=6,  # -1 to 4
    tricks_not_bid=1,
    trick_is_trumped=1,
    partner_is_sure=1,  # of the trick, short of a trump that nothing has foretold
    draws_left=1,
    drawing=1,
    to_pass=1,  # how many cards I have yet to pass
    passing=1,
)

# One of these for each suit. Four columns are for me, left, across and right, and three for the last three.
SUIT = Columns(
    88,
    held_from_top=12,  # whether I hold the highest live card, the second highest, ...
    held_from_bottom=7,  # the same from the lowest
    length=1,
    length_at_least=7,  # 1 to 7
    unseen=1,  # how many cards the other hands hold
    unseen_under=4,  # 1, 2, 3, 5
    is_spades=1,
    is_led=1,
    unseen_that_take_trick=1,
    i_can_take_trick=1,
    played=4,  # how many cards of the suit
    led=4,
    discarded=4,
    void=3,
    unseen_winners_declined=3,  # unseen cards that would have won a trick that the seat lost
    unseen_losers_skipped=3,  # unseen cards that would have been higher losers than the seat played
    unseen_below_its_lowest=3,  # below every card of the suit that the seat has played
    unseen_above_its_highest=3,
    partner_holds_from_top=12,  # the cards that I passed to it
    passed=1,  # how many cards, as are the next three
    partner_holds=1,
    received=1,
    received_and_held=1,
    discarded_in_draw=1,
    has_top_card=1,  # in the draw, where the columns above count that card as mine
    live_above_top_card=1,
    top_card_is_highest=1,
)

# The kinds of candidate move share one layer, so each leaves the others' columns zero.
CANDIDATE_WIDTH = 104

CARD = Columns(
    CANDIDATE_WIDTH,
    unseen_above=1,  # in its suit
    unseen_above_under=3,  # 1, 2, 3
    unseen_below=1,
    unseen_below_under=3,  # 1, 2, 3
    mine_above=1,
    is_my_highest=1,
    mine_below=1,
    is_my_lowest=1,
    equal_cards=1,  # others of mine with no live card between
    depth=1,
    is_spade=1,
    follows_suit=1,
    is_lead=1,
    takes_over=1,  # it beats the trick so far, as any lead does
    is_cheapest_winner=1,
    is_highest_loser=1,
    safe_from_higher_card=1,  # it takes over, and none is unseen or I play last
    overtakes_partner=1,
    overtakes_nil=1,
    only_candidate_in_suit=1,
    suit_length=1,
    suit_unseen=1,
    holds_none_of_suit=3,  # left, across, right, as are the rest
    may_trump=3,  # it is still to play, lacks the suit led, and may hold a spade
    may_hold_above=3,  # leaving out the winners that it declined
    may_hold_below=3,  # leaving out the losers that it skipped
    partner_holds_above=1,  # of the cards that I passed to it, as is the next
    partner_holds_below=1,
    trumps_sure_partner=1,
    throws_top_card=1,  # it is a discard, and no unseen card of its suit is higher
)

BID = Columns(
    CANDIDATE_WIDTH,
    42,
    bid_is=14,  # 0 to 13
    bid=1,
    contract=1,  # with my partner's bid
    earns_200=1,
    all_bids_total_at_least=5,  # 10 to 14
    past_target_by_at_least=2,  # -2, 0; if the bid is made, as are the next two
    lead_over_best_rival=2,  # two scales
    wins_game=1,
    set_would_reach_losing_score=1,
    is_bid=1,
)

# The card that is passed, or in the draw the top card.
EXCHANGE = Columns(
    CANDIDATE_WIDTH,
    71,
    unseen_above=1,  # in its suit
    unseen_above_under=5,  # 1, 2, 3, 4, 6
    unseen_below=1,
    unseen_below_under=4,  # 1, 2, 3, 5
    mine_above=1,
    is_my_highest=1,
    mine_below=1,
    mine_below_under=3,  # 1, 2, 3
    equal_cards=1,
    is_spade=1,
    suit_length_under=3,  # 2, 3, 4
    was_received=1,
    is_passed_by_nil=1,
    is_passed_to_nil=1,
    is_kept=1,
    is_discarded=1,
)

# What the critic is told as well, in training. Three columns are for left, across and right.

HIDDEN_ROUND = Columns(
    24,
    players=4 * 5,  # for me, left, across and right: which stranger sits there, if one does
)

HIDDEN_SUIT = Columns(
    64,
    held_from_top=3 * 12,  # each seat's twelve, as in `SUIT`
    length=3,
    length_at_least=4 * 3,  # the three seats for 1, then for 2, 3 and 4
    live_below_its_lowest=3,
    live_above_its_highest=3,
    holds_any=3,
)

HIDDEN_CARD = Columns(
    32,
    can_beat=3,  # it is still to play, and can beat the trick as this card would leave it
    must_beat=3,  # and has no legal card that does not
    cannot_follow=3,
    holds_above=3,  # in this card's suit, as are the next three
    holds_below=3,
    singleton=3,
    void=3,
    sure_to_win=1,
    may_win=1,  # it takes over, and no seat is forced to beat it
)

# The outputs. Values are in hundreds of points, and four columns are for me, left, across and right.

CANDIDATE_OUTPUTS = Columns(
    4,
    logit=1,  # how much the policy likes the move
    gain=1,  # what the move adds to the round's worth. The critic has instead a gain for each seat.
)

ROUND_OUTPUTS = Columns(
    24,
    worth=4,  # what the round is expected to bring
    tricks=4,  # half the tricks to come
    made=4,  # the logit of the contract being made
    no_tricks=4,  # the logit of ending the round without a trick
    chance=4,  # the logit of winning the game
)

HOLDER_OUTPUTS = (4, 16, 4)
"""By suit as for `SUIT`, then by unseen card from the top: logits for nobody, left, across and right."""

# The outlook reads `GAME` between rounds, once for each seat.
OUTLOOK_OUTPUTS = Columns(
    2,
    logit=1,  # among the seats, of winning the game. Partners' chances add up.
    swing=1,  # the logit of how far one round tends to move that chance
)
