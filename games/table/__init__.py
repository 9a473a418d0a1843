"""A game and the people round it: seats, clocks, absence and chat.

Pure like the engine that it wraps: the time is always an argument.
"""
