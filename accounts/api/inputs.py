"""What the account routes take."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts import names
from spades_api.core.api.inputs import Input

_BOT = "Mark the account as a program. The mark cannot be taken off."


class Text(serializers.CharField):
    """A JSON string, tidied. DRF would also take a number."""

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return self.clean(data)

    def clean(self, text: str) -> str:
        return names.tidy(text)


class Name(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=names.MAX_LENGTH, validators=[names.validate_display_name], **options)


class Email(Text, serializers.EmailField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=254, **options)

    def clean(self, text: str) -> str:
        return names.fold(text)


@extend_schema_field({"type": "string", "format": "password"})
class Password(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=256, trim_whitespace=False, **options)

    def clean(self, text: str) -> str:
        return text


class GuestSerializer(Input):
    name = Name(required=False)
    is_bot = serializers.BooleanField(required=False, help_text=_BOT)


class RegistrationSerializer(Input):
    username = Text(
        max_length=names.MAX_LENGTH,
        validators=[names.validate_username],
        help_text="Letters, digits and `._-`. Case and Unicode form do not matter.",
    )
    password = Password(help_text="At least 8 characters, and not a common password.")
    email = Email(required=False, allow_blank=True, allow_null=True, help_text="For resetting the password.")
    name = Name(required=False, help_text="By default, the name that the guest chose, or the username.")
    is_bot = serializers.BooleanField(required=False, help_text=_BOT)

    def validate_email(self, email: str | None) -> str:
        return email or ""


class LoginSerializer(Input):
    username = Text(max_length=254, help_text="A username, or a verified email address.")
    password = Password()


class ProfileEditSerializer(Input):
    name = Name(required=False)
    is_bot = serializers.BooleanField(required=False, help_text=_BOT)
    play_forced_cards = serializers.BooleanField(
        required=False, help_text="Have your only legal card played for you, at every table."
    )


class PasswordChangeSerializer(Input):
    password = Password(help_text="The current one.")
    new_password = Password()


class EmailChangeSerializer(Input):
    email = Email(allow_blank=True, help_text="Empty to remove the address.")
    password = Password()


class CodeSerializer(Input):
    code = Text(max_length=500, help_text="The end of the link, or the whole link.")


class VerificationSerializer(CodeSerializer):
    password = Password(
        required=False, help_text="The account's. It is not needed with that account's token."
    )


class ForgottenPasswordSerializer(Input):
    email = Email()


class PasswordResetSerializer(CodeSerializer):
    password = Password(help_text="The new one.")


class DeletionSerializer(Input):
    password = Password(required=False, help_text="Required, except of a guest.")
