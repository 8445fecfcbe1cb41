"""Schemathesis throws generated requests at every route of the API."""

import subprocess
import sys

import pytest

from tests.table import positions
from tests.table.positions import ANY_GAME

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


@pytest.mark.long
@pytest.mark.parametrize("target", ["any", "live", "finished"])
def test_schemathesis_finds_no_server_error(server, tmp_path, target):
    """Generated ids reach no table, so two of the runs are pinned to a real one."""
    player, _ = server.pair(ANY_GAME)
    if target == "finished":
        player = server.upload(positions.finished().to_record())
    settings = "" if target == "any" else f'[parameters]\n"path.table" = "{player.table}"\n'
    (tmp_path / "schemathesis.toml").write_text(settings)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/openapi.json"]
    command += ["--checks", CHECKS, "--max-examples", "15", "--seed", "1"]
    command += ["--header", f"Authorization: Bearer {player.key}"]
    if target != "any":
        command += ["--exclude-operation-id", "delete_table", "--include-path-regex", "table}"]
        command += ["--phases", "coverage,fuzzing"]
    if target == "live":
        command += ["--exclude-operation-id", "resign"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    print(done.stdout[-3000:])
    assert done.returncode == 0, done.stdout + done.stderr
