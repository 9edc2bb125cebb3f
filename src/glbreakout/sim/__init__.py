"""Rules, physics and the bot. numpy only: no GL, clock, files or sound."""
