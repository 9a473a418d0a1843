from games.models.conduct import Avoidance, Report
from games.models.game import Game, Round, Seat
from games.models.live import Presence, Ticket, Uptime
from games.models.log import Bid, Event, Trick

__all__ = [
    "Avoidance",
    "Bid",
    "Event",
    "Game",
    "Presence",
    "Report",
    "Round",
    "Seat",
    "Ticket",
    "Trick",
    "Uptime",
]
