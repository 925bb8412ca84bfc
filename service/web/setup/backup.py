"""A backup as one file to download."""

import shutil
import tempfile
from datetime import datetime
from pathlib import Path

from datasette import Response

from service.stores.backup import back_up
from service.web.host import host_only
from service.web.pools import BATCHES
from service.web.request import WebRequest, download
from service.web.routing import get


async def download_backup(request: WebRequest) -> Response:
    host_only(request)
    content, whole = await BATCHES.run(_packed, request.home)
    key = "setup.backup_name" if whole else "setup.partial_backup_name"
    name = request.words(key, date=f"{datetime.now():%Y-%m-%d-%H%M}")
    return download(content, f"{name}.zip", "application/zip")


def _packed(home: Path) -> tuple[bytes, bool]:
    with tempfile.TemporaryDirectory(prefix="slovo-") as temporary:
        folder = Path(temporary) / "backup"
        damaged = back_up(home, folder).damaged
        return Path(shutil.make_archive(str(folder), "zip", folder)).read_bytes(), not damaged


ROUTES = [get("/setup/backup", download_backup)]
