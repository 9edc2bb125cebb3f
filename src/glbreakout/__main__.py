import sys

from glbreakout.app.cli import main

sys.exit(main())
