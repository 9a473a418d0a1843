"""The arena's command line, which `spades arena` and `python -m bots.arena` share."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack

from bots.arena.match import BadMatch, Match
from bots.arena.measuring import DEALS, MOST_DEALS, play_match
from bots.arena.players import named_contestant
from bots.levels import LEVELS
from bots.typed_input import read_rules
from games.engine import PRESETS

HELP = "Plays two bots against each other on paired deals, and reports the first one's share of wins."
MAX_TIMEOUT = 3600


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "first",
        help=f"a level ({', '.join(LEVELS)}), a Python strategy as module:function, "
        "or the quoted command of a program that speaks the protocol",
    )
    add("rival", help="the same, for its opponents")
    add("--preset", default="classic", help=f"one of {', '.join(PRESETS)} (classic)")
    add("--mode", help="partnership or cutthroat, in place of the preset's")
    add("--rules", action="append", help='changes to the preset: "target_score=300, blind_nil", or JSON')
    add("--weights", metavar="FILE", help="the weights of the first, if it is expert")
    add("--rival-weights", metavar="FILE", help="the same, for the rival")
    add(
        "--deals", type=int, help=f"each is a game from every side ({DEALS}; {MOST_DEALS} with --until-clear)"
    )
    add(
        "--until-clear", action="store_true", help="stop once the share of wins is clearly above or below par"
    )
    add("--seed", type=int, default=0, help="the same seed gives the same deals (0)")
    add("--processes", type=int, default=1, help="how many deals are played at once (1)")
    add("--timeout", type=float, default=5, help="a program's seconds for a move (5)")
    add("--json", action="store_true", help="give the report as JSON")
    partners = parser.add_mutually_exclusive_group()
    partners.add_argument("--partner", help="another player to partner the first")
    partners.add_argument("--mixed", action="store_true", help="the rival partners the first")


def run(options: Namespace) -> str:
    """The report of the match that the options describe."""
    try:
        rules = read_rules(options.preset, options.mode, options.rules or [])
    except ValueError as error:
        raise BadMatch(error) from None
    if not 0 < options.timeout <= MAX_TIMEOUT:
        raise BadMatch(f"--timeout must be more than 0 and at most {MAX_TIMEOUT} seconds.")
    with ExitStack() as programs:
        first = named_contestant(options.first, options.weights, options.timeout, programs)
        rival = named_contestant(options.rival, options.rival_weights, options.timeout, programs)
        partner = rival if options.mixed else first
        if options.partner is not None:
            partner = named_contestant(options.partner, None, options.timeout, programs)
        match = Match(rules, first, rival, partner, options.seed)
        report = play_match(match, options.deals, options.until_clear, options.processes)
    return report.json() if options.json else str(report)
