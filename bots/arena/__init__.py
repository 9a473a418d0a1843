"""Matches between bots on paired deals, with no Django and no database. See docs/arena.md."""

from bots.arena.contestant import MatchStopped
from bots.arena.match import BadMatch
from bots.arena.measuring import measure
from bots.arena.report import Report

__all__ = ["BadMatch", "MatchStopped", "Report", "measure"]
