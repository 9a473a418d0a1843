"""The expert level: a network trained by self-play, run with numpy. It knows nothing of Django."""

from bots.expert.player import Appraisal, appraise, choose

__all__ = ["Appraisal", "appraise", "choose"]
