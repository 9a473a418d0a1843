from django.urls import path

from accounts.api import views

urlpatterns = [
    path("auth/guest/", views.GuestView.as_view()),
    path("me/", views.MeView.as_view()),
]
