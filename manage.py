#!/usr/bin/env python
from spades_api.cli import main

if __name__ == "__main__":
    main()
