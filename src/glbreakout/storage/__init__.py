"""Settings, the hall of fame, progress and suspended runs."""
