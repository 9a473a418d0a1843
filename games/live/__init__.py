"""Waiting for news on the event loop: streams and long polls, and what wakes them."""
