"""The other hands and who plays them, described for the critic. The policy is never given these."""

import numpy as np

from bots.expert import columns, masks
from bots.expert.batch import ACROSS, LEFT, ME, OTHERS, RIGHT, Batch
from bots.expert.candidates import Candidates
from bots.expert.features import still_to_move
from bots.expert.masks import SPADES, WHOLE_SUIT, Array, count, depth_of, suit_of
from bots.training.strangers import KINDS, POLICY


def round_of(players: Array) -> Array:
    """From the kinds of player that I, left, across and right are."""
    kinds = players[..., None] == np.arange(POLICY + 1, KINDS)
    return columns.HIDDEN_ROUND.fill((len(players),), players=kinds.reshape(len(players), -1))


def holders(batch: Batch, suit_order: Array) -> Array:
    """By row and suit: the unseen cards with nobody, left, across and right, ranked among them all."""
    hands, unseen = _hands(batch, suit_order), np.take_along_axis(batch.unseen, suit_order, axis=1)
    hands[..., ME] = unseen & ~(hands[..., LEFT] | hands[..., ACROSS] | hands[..., RIGHT])
    return masks.ranked_among(hands, unseen[..., None])


def _hands(batch: Batch, suit_order: Array) -> Array:
    """By row, suit and seat."""
    hands: Array = batch.hands[
        batch.rows[:, None, None], batch.seats_from_turn[:, None], suit_order[..., None]
    ]
    return hands


def suits_of(batch: Batch, suit_order: Array) -> Array:
    hands = _hands(batch, suit_order)
    live = (hands[..., ME] | hands[..., LEFT] | hands[..., ACROSS] | hands[..., RIGHT])[..., None]
    theirs = hands[..., OTHERS]
    length = count(theirs)
    return columns.HIDDEN_SUIT.fill(
        suit_order.shape,
        held_from_top=masks.bits(masks.ranked_among(theirs, live))[..., :12].reshape(*suit_order.shape, -1),
        length=length / 4,
        length_at_least=np.concatenate([length >= cards for cards in (1, 2, 3, 4)], axis=-1),
        live_below_its_lowest=count(live & ~masks.down_to_bottom(theirs)) / 6,
        live_above_its_highest=count(live & masks.above_top(theirs)) / 6,
        holds_any=theirs > 0,
    )


def candidates_of(batch: Batch, candidates: Candidates) -> Array:
    row, card, _ = candidates
    if batch.drawing or batch.bidding:
        return np.zeros((len(card), columns.HIDDEN_CARD.width), np.float32, like=card)
    others = batch.hands[batch.rows[:, None], batch.seats_from_turn[:, OTHERS]]
    led = batch.suit_led[row] if batch.already_moved else suit_of(card)
    takes_over = masks.beats(card, batch.winning_card[row])
    winning = np.where(takes_over, card, batch.winning_card[row])
    in_led, spades, same_suit = others[row, :, led], others[row, :, SPADES], others[row, :, suit_of(card)]
    higher = masks.above(depth_of(winning))[:, None]
    win_by_following = higher * (suit_of(winning) == led)[:, None]
    win_by_trumping = np.where(masks.is_spade(winning)[:, None], higher, WHOLE_SUIT)
    only_spades = (others[..., SPADES + 1 :].sum(axis=2) == 0)[row]
    waiting = still_to_move(batch)[OTHERS]
    can_beat = np.where(in_led, in_led & win_by_following, spades & win_by_trumping).astype(bool) & waiting
    must_beat = can_beat & np.where(
        in_led, in_led & ~win_by_following == 0, only_spades & (spades & ~win_by_trumping == 0)
    )
    return columns.HIDDEN_CARD.fill(
        card.shape,
        can_beat=can_beat,
        must_beat=must_beat,
        cannot_follow=(in_led == 0) & waiting,
        holds_above=count(same_suit & masks.above(depth_of(card))[:, None]) / 2,
        holds_below=count(same_suit & masks.below(depth_of(card))[:, None]) / 2,
        singleton=count(same_suit) == 1,
        void=same_suit == 0,
        sure_to_win=takes_over & ~can_beat.any(axis=1),
        may_win=takes_over & ~must_beat.any(axis=1),
    )
