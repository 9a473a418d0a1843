from games.models.challenges import Attempt, DealSet
from games.models.clubs import Club, ClubMember, Season, SeasonResult
from games.models.conduct import Avoidance, Report
from games.models.delivery import Arrangement, Delivery, PushSubscription, ServiceEvent, Webhook
from games.models.friends import FriendLink, FriendRequest, Friendship
from games.models.game import Bid, Game, Round, Seat, Trick
from games.models.live import Member, Party, Presence, Ticket, Uptime
from games.models.log import Event, PackedLog
from games.models.records import Meetings, Partnership, Rating, RatingChange, Result, Share, Stats
from games.models.saved_rules import SavedRules
from games.models.tournaments import Entrant, Entry, Pairing, RulingRecord, Tournament

__all__ = [
    "Arrangement",
    "Attempt",
    "Avoidance",
    "Bid",
    "Club",
    "ClubMember",
    "DealSet",
    "Delivery",
    "Entrant",
    "Entry",
    "Event",
    "FriendLink",
    "FriendRequest",
    "Friendship",
    "Game",
    "Meetings",
    "Member",
    "PackedLog",
    "Pairing",
    "Partnership",
    "Party",
    "Presence",
    "PushSubscription",
    "Rating",
    "RatingChange",
    "Report",
    "Result",
    "Round",
    "RulingRecord",
    "SavedRules",
    "Season",
    "SeasonResult",
    "Seat",
    "ServiceEvent",
    "Share",
    "Stats",
    "Ticket",
    "Tournament",
    "Trick",
    "Uptime",
    "Webhook",
]
