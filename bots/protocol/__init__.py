"""The line protocol by which a program plays Spades: a JSON question in, a JSON answer out.

docs/bots.md describes it. A question stands alone, so the program keeps no state.
"""

from bots.protocol.answering import read_question, write_answer
from bots.protocol.asking import read_answer, write_question
from bots.protocol.lines import MAX_LINE, ProtocolError

__all__ = ["MAX_LINE", "ProtocolError", "read_answer", "read_question", "write_answer", "write_question"]
