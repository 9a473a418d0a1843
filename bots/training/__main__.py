"""Train the expert level by self-play. Run the same command again to resume."""

import argparse
from pathlib import Path

from bots.training.run import train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bots.training", description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path("training-run"), help="where the run is kept")
    parser.add_argument("--minutes", type=float, default=100, help="the length of the whole run")
    parser.add_argument("--workers", type=int, default=2, help="processes, one to a core")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if not args.minutes > 0 or args.workers < 1 or args.seed < 0:
        parser.error("--minutes and --workers must be above zero, and --seed must not be negative")
    weights = train(args.folder, args.minutes, args.workers, args.seed)
    print(f"Done. To play with these weights, copy {weights} to bots/expert/weights.npz.")


if __name__ == "__main__":
    main()
