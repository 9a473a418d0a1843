from django.urls import path

from games.records.api import replays, standings

urlpatterns = [
    path("me/stats/", standings.StatsView.as_view()),
    path("me/partners/", standings.PartnersView.as_view()),
    path("me/ratings/", standings.RatingsView.as_view()),
    path("me/ratings/history/", standings.RatingHistoryView.as_view()),
    path("leaderboard/", standings.LeaderboardView.as_view()),
    path("players/<id:id>/", standings.ProfileView.as_view()),
    path("players/<id:id>/ratings/history/", standings.ProfileHistoryView.as_view()),
    path("games/<id:id>/replay/", replays.ReplayView.as_view()),
    path("games/<id:id>/export/", replays.ExportView.as_view()),
    path("games/<id:id>/share/", replays.ShareView.as_view()),
    path("shared/<slug:token>/", replays.SharedView.as_view()),
]
