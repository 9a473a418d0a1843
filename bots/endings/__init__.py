"""The last three tricks, solved exactly over every layout of the unseen cards that fits the play so far.

It needs only the engine and the standard library.
"""

from bots.endings.proofs import CHEAP, Ending, Proof, best_sound_card

__all__ = ["CHEAP", "Ending", "Proof", "best_sound_card"]
