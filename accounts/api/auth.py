"""Getting a token, and giving it up."""

from django.db.models import Q
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import bodies
from accounts.api.answers import SessionSerializer
from accounts.api.inputs import Input
from accounts.authentication import player_of
from accounts.models import Player
from accounts.services import emails, passwords, signup, tokens
from accounts.throttles import Limit, address_of

GUESTS = Limit("guests", 300, 3600)
REGISTRATIONS = Limit("registrations", 60, 3600)
RESET_REQUESTS = Limit("reset requests", 10, 3600)
CODE_ATTEMPTS = Limit("code attempts", 60, 3600)


def _session(player: Player, token: str, status: int = 200) -> Response:
    body = SessionSerializer({"token": token, "player": player}).data
    return Response(body, status, headers={"Cache-Control": "no-store"})


class OpenView(APIView):
    """It reads no token, so a stale one that a client still sends does no harm."""

    authentication_classes = ()
    permission_classes = ()


class GuestView(OpenView):
    @extend_schema(
        "create_guest", tags=["auth"], request=bodies.GuestSerializer, responses={201: SessionSerializer}
    )
    def post(self, request: Request) -> Response:
        """Start playing with no sign-up."""
        body = bodies.GuestSerializer.read(request.data)
        GUESTS.spend(address_of(request))
        return _session(*signup.create_guest(**body), 201)


class RegisterView(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(
        "register", tags=["auth"], request=bodies.RegistrationSerializer, responses={201: SessionSerializer}
    )
    def post(self, request: Request) -> Response:
        """Make an account. With a guest's token, that guest becomes it and keeps every game."""
        body = bodies.RegistrationSerializer.read(request.data)
        REGISTRATIONS.spend(address_of(request))
        return _session(*signup.register(guest=player_of(request) if request.auth else None, **body), 201)


class LoginView(OpenView):
    @extend_schema("log_in", tags=["auth"], request=bodies.LoginSerializer, responses=SessionSerializer)
    def post(self, request: Request) -> Response:
        """Get a new token. Those on other devices keep working."""
        body = bodies.LoginSerializer.read(request.data)
        return _session(*passwords.log_in(address=address_of(request), **body))


class LogoutView(APIView):
    @extend_schema("log_out", tags=["auth"], request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Revoke this token and close its streams. A guest has no way back in."""
        Input.read(request.data)
        tokens.revoke(player_of(request), Q(digest=request.auth))
        return Response(status=204)


class LogoutEverywhereView(APIView):
    @extend_schema("log_out_everywhere", tags=["auth"], request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Revoke all your tokens, this one included, and close their streams."""
        Input.read(request.data)
        tokens.revoke(player_of(request))
        return Response(status=204)


class VerifyEmailView(OpenView):
    @extend_schema(
        "verify_email", tags=["auth"], request=bodies.VerificationSerializer, responses={204: None}
    )
    def post(self, request: Request) -> Response:
        """Prove an address with the code that was sent to it."""
        body = bodies.VerificationSerializer.read(request.data)
        CODE_ATTEMPTS.spend(address_of(request))
        emails.verify(**body)
        return Response(status=204)


class ForgotPasswordView(OpenView):
    @extend_schema(
        "request_password_reset",
        tags=["auth"],
        request=bodies.ForgottenPasswordSerializer,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        """Have a reset code sent. The answer is the same whether or not an account has this address."""
        body = bodies.ForgottenPasswordSerializer.read(request.data)
        RESET_REQUESTS.spend(address_of(request))
        passwords.ask_to_reset(**body)
        return Response(status=204)


class ResetPasswordView(OpenView):
    @extend_schema(
        "reset_password", tags=["auth"], request=bodies.PasswordResetSerializer, responses=SessionSerializer
    )
    def post(self, request: Request) -> Response:
        """Choose a password with an emailed code, and log in. Every earlier token is revoked."""
        body = bodies.PasswordResetSerializer.read(request.data)
        CODE_ATTEMPTS.spend(address_of(request))
        return _session(*passwords.reset(**body))
