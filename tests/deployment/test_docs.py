import re

from django.core.management import get_commands

from tests.support.servers import ROOT

PAGES = {page.name: page.read_text() for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))}


def test_no_page_gives_manage_py_which_an_installed_package_lacks():
    assert [name for name, text in PAGES.items() if "manage.py" in text] == []


def test_every_spades_command_in_the_docs_exists():
    given = re.findall(r"(?:`|^|bin/|\| )spades ([a-z_]+)\b", "\n".join(PAGES.values()), re.M)
    assert {"serve", "arena"} <= set(given) <= set(get_commands())


def test_every_link_between_pages_leads_to_a_page_and_a_heading():
    def anchors(text):
        return {
            re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-")
            for each in re.findall(r"^#+ (.*)", text, re.M)
        }

    dead = [
        (name, page, anchor)
        for name, text in PAGES.items()
        for page, anchor in re.findall(r"\]\((?:docs/)?([\w-]+\.md)?(?:#([\w-]+))?\)", text)
        if (page or name) not in {*PAGES, "CHANGELOG.md"}
        or (anchor and anchor not in anchors(PAGES[page or name]))
    ]
    assert dead == []
