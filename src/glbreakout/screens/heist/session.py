"""The session of a heist: its rooms, the choices between them, and its end."""

from glbreakout.screens.play.session import CampaignSession


class HeistSession(CampaignSession):
    pass
