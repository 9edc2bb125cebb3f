import sys

from glbreakout.cli.main import main

sys.exit(main())
