from django.urls import path

from bots.coaching import api

urlpatterns = [
    path("games/<id:id>/hint/", api.HintView.as_view()),
    path("games/<id:id>/review/", api.ReviewView.as_view()),
]
