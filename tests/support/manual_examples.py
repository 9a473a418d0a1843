import re

from tests.support.servers import ROOT


def examples(page):
    """The Python on a page of the docs, as one script."""
    return "\n".join(re.findall(r"^```python\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S))
