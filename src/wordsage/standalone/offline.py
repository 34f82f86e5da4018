"""What makes a site an app: a manifest, icons, and a service worker that knows every file."""

import gzip
import hashlib
import io
import json
from xml.etree import ElementTree

_MARKER = b"<!-- site -->"
_PAPER = "#f6f5f1"
_HEAD = f"""<meta http-equiv="content-security-policy" content="default-src 'self' blob:">
    <meta name="theme-color" content="{_PAPER}">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <script src="install.js" type="module"></script>"""
_ICON_SIZES = (192, 512)
# The drawing's share of an icon's side, which fits the circle that a launcher may cut it to.
_DRAWN = 0.58


def with_offline_use(files: dict[str, bytes], lexicon: str, day: str | None) -> dict[str, bytes]:
    """`files` as an app that starts with this `lexicon`, on about this `day`."""
    files = files | {f"icon-{size}.png": _icon(files["icon.svg"], size) for size in _ICON_SIZES}
    files["index.html"] = files["index.html"].replace(_MARKER, _HEAD.encode())
    files["manifest.json"] = json.dumps(_manifest(), indent=1).encode()
    worker = files.pop("service-worker.js")
    digests = {name: _digests(name, content) for name, content in files.items()}
    first = [name for name in files if _needed_first(name, lexicon)]
    # Visitors to the east may be a day or two ahead of the build.
    first += sorted(name for name in files if day and f"data/days/{day}" <= name < "data/days0")[:3]
    lists = f"const FILES = {json.dumps(digests)};\nconst FIRST = {json.dumps(first)};\n"
    # Node needs telling that the scripts are modules, and GitHub Pages to leave them alone.
    markers = {"package.json": b'{"type": "module"}\n', ".nojekyll": b""}
    return files | {"service-worker.js": lists.encode() + worker} | markers


def _digests(name: str, content: bytes) -> str:
    forms = [content, gzip.decompress(content)] if name.endswith(".gz") else [content]
    return "-".join(hashlib.sha256(form).hexdigest()[:10] for form in forms)


def _needed_first(name: str, lexicon: str) -> bool:
    """Whether a first game needs the file. The others follow once the page has settled."""
    if name.startswith(("data/books/", "data/days/", "data/lexicons/")):
        return name.startswith(f"data/lexicons/{lexicon}.")
    data = "data/totals/", "data/shuffles.", "solver/reader.", "solver/letters.", "solver/boards."
    return not name.startswith((*data, "icon-"))


def _manifest() -> dict[str, object]:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    return {
        "name": "wordsage",
        "description": "Solve, review and practise Wordle",
        "start_url": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "share_target": {
            "action": "share",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"text": "text", "files": [{"name": "image", "accept": ["image/*"]}]},
        },
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }


def _icon(svg: bytes, size: int) -> bytes:
    """The page's icon, which is squares and circles, as the PNG that a home screen wants."""
    from PIL import Image, ImageDraw

    drawing, side = ElementTree.fromstring(svg), 4 * size
    scale, margin = (
        side * _DRAWN / float(drawing.attrib["viewBox"].split()[2]),
        side * (1 - _DRAWN) / 2,
    )
    image = Image.new("RGB", (side, side), _PAPER)
    for shape in drawing:
        at = {key: scale * float(value) for key, value in shape.items() if key != "fill"}
        if "r" in at:
            at = {
                "x": at["cx"] - at["r"],
                "y": at["cy"] - at["r"],
                "width": 2 * at["r"],
                "rx": at["r"],
            }
        left, top = margin + at["x"], margin + at["y"]
        box = left, top, left + at["width"], top + at["width"]
        ImageDraw.Draw(image).rounded_rectangle(box, at["rx"] - 1, shape.get("fill"))
    image.reduce(4).quantize(32).save(png := io.BytesIO(), "PNG", optimize=True)
    return png.getvalue()
