"""The cache folder. Anything in it may be deleted, and a failure to use it costs only a request."""

import contextlib
import gzip
import hashlib
import logging
import tempfile
import zlib
from pathlib import Path

log = logging.getLogger("trueavg")

MAX_FILES = 400
"""Of each kind. Pinned files are a kind of their own, so that a run of game logs never evicts a season."""
_PREFIX = {False: "mlb-other-", True: "mlb-season-"}


class DiskCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.failed = False

    def _path(self, key: str, pinned: bool) -> Path:
        return self._folder / f"{_PREFIX[pinned]}{hashlib.sha256(key.encode()).hexdigest()[:32]}.json.gz"

    def read(self, key: str, pinned: bool = False) -> bytes | None:
        """None if absent or damaged: gzip's checksum catches even one changed digit."""
        try:
            return gzip.decompress(self._path(key, pinned).read_bytes())
        except (OSError, EOFError, zlib.error):
            return None

    def write(self, key: str, data: bytes, pinned: bool = False) -> None:
        """Write aside and rename, so that a kill or a full disk leaves the old copy whole."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix="mlb-draft-", dir=self._folder) as aside:
                (draft := Path(aside, "draft")).write_bytes(gzip.compress(data, 1))
                draft.replace(self._path(key, pinned))
        except OSError as error:
            if not self.failed:
                log.warning("Can't write to the cache folder (%s). Carrying on from memory.", error.strerror)
            self.failed = True
        with contextlib.suppress(OSError):  # Another process may be pruning too.
            files = list(self._folder.glob(f"{_PREFIX[pinned]}*.json.gz"))
            if len(files) > MAX_FILES:
                for path in sorted(files, key=lambda path: path.stat().st_mtime)[: MAX_FILES // 4]:
                    path.unlink()
