"""The five clients that openapi-generator makes from the served schema, with the committed configs."""

import fcntl
import json
import os
import shutil

import httpx
import yaml

from tests.clients import samples
from tests.clients.tools import cleanly
from tests.support.needs import need_tool
from tests.support.servers import ROOT

LANGUAGES = ("csharp", "dart", "go", "kotlin", "swift")
PROBES = ROOT / "tests/clients/probes"
# The JVM's optimising compiler would cost more than it saves in so short a run.
SHORT_RUN = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"


class Clients:
    """Generated once for a whole test run, however many processes it has, since that takes a while."""

    def __init__(self, server, tmp_path_factory):
        need_tool("java")
        base = tmp_path_factory.getbasetemp()
        self.folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "clients"
        self.folder.mkdir(exist_ok=True)
        self._schema = f"{server.url}/api/v1/schema/"
        self._portable = f"{self._schema}?dialect=portable&format=json"
        self._once(self._generate)
        self.answers = samples.of_every_answer(httpx.get(self._portable, timeout=60).json())

    def each_model(self, line):
        """A line of source for each model that an answer is read with."""
        return "".join(line.replace("NAME", name) + "\n" for name in sorted(dict(self.answers)))

    def go(self):
        """The folder of the built `play` and `probe`."""
        need_tool("go")
        self._once(self._build_go)
        return self.folder / "go/bin"

    def _once(self, step):
        with (self.folder / step.__name__).open("a+") as marker:
            fcntl.flock(marker, fcntl.LOCK_EX)
            if not marker.seek(0, os.SEEK_END):
                step()
                marker.write("done")

    def _generate(self):
        jobs = {language: self._job(language) for language in LANGUAGES}
        jobs["exact"] = {
            "generatorName": "openapi",
            "inputSpec": self._schema,
            "outputDir": str(self.folder / "exact"),
        }
        for name, job in jobs.items():
            (self.folder / f"{name}.json").write_text(json.dumps(job))
        files = [self.folder / f"{name}.json" for name in jobs]
        cleanly(ROOT, "openapi-generator-cli", "batch", "--fail-fast", *files, JDK_JAVA_OPTIONS=SHORT_RUN)

    def _job(self, language):
        config = yaml.safe_load((ROOT / f"examples/generators/{language}.yaml").read_text())
        return config | {
            "inputSpec": self._portable,
            "outputDir": str(self.folder / ("go/spades" if language == "go" else language)),
            "globalProperties": config.get("globalProperties", {}) | {"apiDocs": False, "modelDocs": False},
        }

    def _build_go(self):
        module = self.folder / "go"
        for name in ("go.mod", "play.go"):
            shutil.copy(ROOT / "examples/go" / name, module)
        shutil.copytree(PROBES / "go", module / "probe", dirs_exist_ok=True)
        (module / "probe/models.go").write_text(
            'package main\nimport "play/spades"\nvar models = map[string]func() any{\n'
            + self.each_model('"NAME": func() any { return &spades.NAME{} },')
            + "}\n"
        )
        # Optimising the generated package would take longer than all that it runs.
        quickly = "-gcflags=play/spades=-N -l -dwarf=false"
        cleanly(module, "go", "build", quickly, "-o", "bin/", ".", "./probe", GOPROXY="off")
