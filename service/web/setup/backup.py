"""Downloading a backup, and putting one back."""

from datetime import datetime
from pathlib import Path

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from service.stores.backups.archive import packed, unpacked
from service.stores.backups.restore import Restore
from service.web.access.host import host_only
from service.web.http.forms import Upload
from service.web.http.pools import BATCHES
from service.web.http.request import WebRequest, download, redirect
from service.web.http.routing import get, post

UPLOAD = "/setup/restore"


async def download_backup(request: WebRequest) -> Response:
    host_only(request)
    content, backup = await BATCHES.run(packed, request.home)
    key = "setup.partial_backup_name" if backup.damaged else "setup.backup_name"
    name = request.words(key, date=f"{datetime.now():%Y-%m-%d-%H%M}")
    return download(content, f"{name}.zip", "application/zip")


async def restore_backup(request: WebRequest) -> Response:
    host_only(request)
    archive = await request.upload("archive")
    if not (archive and (await request.form()).get("sure")):
        raise SlovoError("setup.restore_unasked")
    restore, kept = await BATCHES.run(_restore, request.home, archive)
    request.flash("setup.restored_and_kept" if kept else "setup.restored", path=kept)
    if restore.left:
        request.warn(Message("backup.left", names=", ".join(restore.left)))
    if restore.outdates_edition:
        request.warn(Message("backup.build_next"))
    return redirect("/setup")


def _restore(home: Path, archive: Upload) -> tuple[Restore, Path | None]:
    with unpacked(archive.content, archive.name) as folder:
        restore = Restore(home, folder)
        return restore, restore.run()


ROUTES = [get("/setup/backup", download_backup), post(UPLOAD, restore_backup)]
