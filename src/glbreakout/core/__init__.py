"""What every other package shares: actions, errors and where the assets are."""
