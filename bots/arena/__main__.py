"""`python -m bots.arena`: `spades arena` without Django."""

import sys
from argparse import ArgumentParser

from bots.arena import BadMatch, MatchStopped, command

if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m bots.arena", description=command.HELP)
    command.add_arguments(parser)
    try:
        print(command.run(parser.parse_args()))
    except (BadMatch, MatchStopped) as error:
        sys.exit(str(error))
