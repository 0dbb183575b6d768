"""Fill .fuzz/corpus/ with starting inputs taken from Office files: python3 .fuzz/seed.py FILE..."""

import hashlib
import html
import re
import sys
import zipfile
from pathlib import Path

CORPUS = Path(__file__).parent / "corpus"
LARGEST_WORKBOOK = 24_000
LARGEST_OTHER = 80_000
IGNORED_PARTS = re.compile(r"theme|docProps|calcChain|printer|media|\.bin$")


def save(target: str, content: bytes) -> None:
    folder = CORPUS / target
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha256(content).hexdigest()[:16]).write_bytes(content)


def main() -> None:
    shapes = set()
    for path in sys.argv[1:]:
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if not IGNORED_PARTS.search(name)]
            parts = {name: archive.read(name) for name in names}
        unpacked = b"\0".join(name.encode() + b"\0" + part for name, part in parts.items())
        if path.endswith((".docx", ".pptx")):
            if len(unpacked) <= LARGEST_OTHER:
                save("formatted", unpacked)
        elif len(unpacked) <= LARGEST_WORKBOOK:
            save("workbook", unpacked)
        caches = [part for name, part in parts.items() if re.search(r"Definition\d+.xml$", name)]
        for name, part in parts.items():
            if re.search(r"charts/chart(Ex)?\d+.xml$", name) and len(part) <= LARGEST_WORKBOOK:
                save("chart", part)
            elif re.search(r"slides/slide\d+.xml$", name) and len(part) <= LARGEST_WORKBOOK:
                save("slide", part)
            elif re.search(r"pivotTable\d+.xml$", name) and caches:
                save("pivot", (part + b"\0" + caches[0])[:LARGEST_OTHER])
        for formula in re.findall(r"<f\b[^>]*>([^<]+)</f>", unpacked.decode(errors="replace")):
            shape = re.sub(r"\$?[A-Z]?\$?\d+", "", formula)
            if shape not in shapes:
                shapes.add(shape)
                save("formula", html.unescape(formula).encode())


if __name__ == "__main__":
    main()
