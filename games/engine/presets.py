"""Named rule sets."""

from dataclasses import dataclass, field
from typing import Any

from games.engine.rules import Mode, Rules


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    description: str
    mode: Mode = "partnership"
    changes: dict[str, Any] = field(default_factory=dict)

    def rules(self, mode: str | None = None, **overrides: Any) -> Rules:
        return Rules.of(self.mode if mode is None else mode, **{**self.changes, **overrides})


PRESETS = {
    preset.name: preset
    for preset in (
        Preset("classic", "Two partnerships play to 500, with nil and bags."),
        Preset("quick", "The classic game, to 250.", changes={"target_score": 250}),
        Preset("cutthroat", "Four players, each alone, to 500.", "cutthroat"),
        Preset("three-player", "Cutthroat for three, with 17 cards each.", "cutthroat", {"players": 3}),
        Preset("two-player", "Two players draw their hands, a card at a time.", "cutthroat", {"players": 2}),
        Preset("nil-pass", "A nil bidder swaps two cards with their partner.", changes={"nil_pass": 2}),
        Preset(
            "low-club", "The lowest club leads the first trick.", changes={"first_trick": "lowest_club_leads"}
        ),
        Preset(
            "blind-six",
            "A side 100 behind may bid six or more unseen, for double.",
            changes={"blind_bid_minimum": 6},
        ),
        Preset(
            "blind-nil",
            "A side 100 behind may bid nil unseen for 200, and pass two cards.",
            changes={"blind_nil": True, "blind_nil_pass": True},
        ),
        Preset("jokers", "Two jokers rank above the ace of spades.", changes={"deck": "jokers"}),
        Preset(
            "joker-joker-deuce",
            "Jokers and the two of spades on top, a board of four, ten for 200, and no nil.",
            changes={"deck": "jokers_deuce", "minimum_bid": 4, "ten_for_200": True, "nil_points": None},
        ),
        Preset(
            "street",
            "Jokers and two deuces are top trumps, a side bids at least four, and two sets running lose.",
            changes={
                "deck": "jokers_two_deuces",
                "nil_points": None,
                "minimum_bid": 4,
                "ten_for_200": True,
                "blind_bid_minimum": 6,
                "first_round_bids_itself": True,
                "sets_to_lose": 2,
            },
        ),
        Preset("whiz", "Bid your number of spades, or nil.", changes={"bidding": "whiz"}),
        Preset("mirror", "Bid your number of spades.", changes={"bidding": "mirror"}),
        Preset("suicide", "One partner of each side must bid nil.", changes={"bidding": "suicide"}),
    )
}
