"""Runs the command line, for `python -m glbreakout`."""

import sys

from glbreakout.cli.main import main

sys.exit(main())
