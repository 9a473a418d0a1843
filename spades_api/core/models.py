from django.db import models


class Outgoing(models.Model):
    """A row of the outbox. It is deleted once it is delivered or given up."""

    kind = models.CharField(max_length=50)
    payload = models.JSONField()
    lane = models.CharField(max_length=100, db_default="", default="", help_text="Who receives it.")
    created_at = models.DateTimeField()
    due_at = models.DateTimeField(help_text="When it is next tried.")
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["lane", "due_at", "id"], name="outgoing_due")]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class RateCount(models.Model):
    """How often something was tried in a window of time, counted across processes."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField()
    expires = models.BigIntegerField(db_index=True, help_text="Unix time.")

    def __str__(self) -> str:
        return f"{self.key}: {self.count}"


class Duty(models.Model):
    """Who holds a `leases.Lease`."""

    name = models.CharField(primary_key=True, max_length=100)
    holder = models.UUIDField()
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
