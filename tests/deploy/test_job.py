"""deploy/job.yaml, without a cluster: held to Kubernetes' schema, and its commands run here."""

import os
import shutil
import subprocess
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

REPOSITORY = Path(__file__).resolve().parents[2]
WORLDLOOM = Path(os.environ.get("WORLDLOOM", REPOSITORY / "target/debug/worldloom")).resolve()


@pytest.fixture
def job():
    return yaml.safe_load((REPOSITORY / "deploy/job.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", ["1.33", "1.37"])
def test_it_fits_the_schema(job, version):
    kubernetes_validate.validate(job, version, strict=True)

    job["spec"]["completionsMode"] = "Indexed"
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(job, version, strict=True)


def test_its_pods_write_each_chunk_of_the_area(job, tmp_path):
    (container,) = job["spec"]["template"]["spec"]["containers"]
    (mount,) = container["volumeMounts"]
    assert [variable["name"] for variable in container["env"]] == ["SHARD", "CORES"]

    (tmp_path / "packs").mkdir()
    shutil.make_archive(tmp_path / "packs/Assets", "zip", REPOSITORY / "tests/saves/pack")
    structure = tmp_path / "packs/my-mod/Server/HytaleGenerator/WorldStructures/My_World.json"
    structure.parent.mkdir(parents=True)
    structure.write_text('{"Type": "NoiseRange", "DefaultBiome": "Shore"}')

    # A row through nine regions stands in for the radius.
    arguments = ["--area=0,0,288,1" if it.startswith("--radius=") else it for it in container["args"]]
    for index in range(job["spec"]["completions"]):
        command = [WORLDLOOM]
        for argument in arguments:
            argument = argument.replace("$(SHARD)", str(index)).replace("$(CORES)", "1")
            command.append(argument.replace(mount["mountPath"], str(tmp_path)))
        assert b"and kept 0" in subprocess.check_output(command)
    assert subprocess.check_output([WORLDLOOM, "dump", "--save", tmp_path / "world"]).count(b"chunk ") == 288
