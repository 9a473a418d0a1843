import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_api.settings")
