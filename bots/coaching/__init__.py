"""Hints and reviews: the expert's opinion of a seat's decisions, from what that seat could see, and why.

No Django: these run in a thinking process.
"""

from bots.coaching.hints import hint
from bots.coaching.reviews import review
from bots.coaching.shapes import Findings, Option, Suggestions

__all__ = ["Findings", "Option", "Suggestions", "hint", "review"]
