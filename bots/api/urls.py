from django.urls import path

from bots.api import advice

urlpatterns = [
    path("games/<id:id>/hint/", advice.HintView.as_view()),
    path("games/<id:id>/review/", advice.ReviewView.as_view()),
    path("me/mistakes/", advice.MistakesView.as_view()),
]
