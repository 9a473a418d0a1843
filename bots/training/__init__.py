"""Self-play training of the expert level. Needs the `train` extra: run `python -m bots.training`."""
