"""Kotlin, Swift, Dart and C#, compiled and run. This takes minutes, so only `.ci/clients` collects it."""

import os
import re
import shutil
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from tests.clients import probing
from tests.clients.generating import PROBES
from tests.clients.tools import succeed
from tests.support.needs import need_tool
from tests.support.playing import url
from tests.support.remote import Remote
from tests.support.servers import ROOT


def build_kotlin(folder, clients):
    """The models and their Gson set-up. The rest needs OkHttp 4."""
    need_tool("kotlinc")
    gson = os.environ.get("GSON_JAR", "/usr/share/java/gson.jar")
    assert Path(gson).exists(), "Install libgoogle-gson-java, or set GSON_JAR."
    package = folder / "src/main/kotlin/spades"
    sources = [package / "models", package / "infrastructure/Serializer.kt", *package.glob("*/*Adapter.kt")]
    options = ["-J-Xmx2g", "-cp", gson, "-include-runtime", "-d", "probe.jar"]
    succeed(folder, "kotlinc", *options, "Probe.kt", *sources)
    return ["java", "-cp", f"{folder / 'probe.jar'}{os.pathsep}{gson}", "ProbeKt"]


def build_swift(folder, clients):
    need_tool("swiftc")
    models = clients.each_model('"NAME": NAME.self,')
    (folder / "Registry.swift").write_text(
        f"@MainActor let models: [String: any Codable.Type] = [\n{models}]\n"
    )
    sources = ["main.swift", "Registry.swift", *folder.glob("Sources/**/*.swift")]
    succeed(folder, "swiftc", "-swift-version", "6", "-wmo", "-o", "probe", *sources)
    return [folder / "probe"]


def build_dart(folder, clients):
    """The models and their helpers. The rest needs the `http` package."""
    need_tool("dart")
    library = (folder / "lib/api.dart").read_text()
    library = re.sub(
        r"import 'package:.*|part '(api/|auth/|api_client).*|var defaultApiClient.*", "", library
    )
    library = library.replace("import 'dart:io';", "import '../packages.dart';")
    (folder / "lib/api.dart").write_text(library)
    models = clients.each_model("'NAME': NAME.fromJson,")
    (folder / "models.dart").write_text(
        f"import 'lib/api.dart';\nexport 'lib/api.dart';\nconst models = <String, Function>{{\n{models}}};\n"
    )
    return ["dart", "--enable-asserts", folder / "probe.dart"]


def build_csharp(folder, clients):
    need_tool("dotnet")
    succeed(
        folder, "dotnet", "build", "Probe.csproj", "--source", folder, "--disable-build-servers", "-o", "bin"
    )
    return ["dotnet", folder / "bin/Probe.dll"]


BUILDERS = {"kotlin": build_kotlin, "swift": build_swift, "dart": build_dart, "csharp": build_csharp}


@cache
def built(language, clients):
    folder = clients.folder / f"{language}-probe"
    for source in (clients.folder / language, PROBES / language):
        shutil.copytree(source, folder, dirs_exist_ok=True)
    return BUILDERS[language](folder, clients)


@pytest.fixture(scope="module", params=BUILDERS)
def probe(request, clients):
    return built(request.param, clients)


@pytest.fixture(scope="module")
def real_answers(server):
    return probing.real_answers(server)


def test_it_reads_every_answer_of_this_release_and_of_a_later_one(probe, clients):
    probing.check_reads(probe, clients.answers)


def test_it_reads_a_real_game(probe, real_answers):
    probing.check_reads(probe, real_answers)


def test_it_turns_rules_and_the_clock_off(probe, server):
    probing.check_turns_off(probe, server)


@pytest.mark.parametrize("language", ["swift", "csharp"])
def test_over_http_it_waits_for_a_hint_is_refused_a_nil_and_bids(language, clients, server):
    with closing(Remote(server)) as player:
        said = succeed(ROOT, *built(language, clients), server.url, player.token)
        found = re.fullmatch(r"(?:pending\n)+ready\nillegal_bid\n(\S+)\n", said)
        assert found, said
        assert player.ok("get", url({"id": found[1].lower()}))["round"]["bids"][0] > 0
