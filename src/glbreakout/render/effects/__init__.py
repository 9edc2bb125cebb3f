"""Visual effects and props: what is drawn for events, enemies and drops."""
