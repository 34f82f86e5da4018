"""From a PNG, JPEG or WebP file to its pixels."""

import io
import re
import warnings

import numpy as np
from numpy.typing import NDArray

from wordsage.errors import FileError
from wordsage.files.atomic import PathLike
from wordsage.files.text import file_name, read_bytes
from wordsage.game.shared import SHARED

MAX_PIXELS: int = SHARED["MAX_PIXELS"]
MAX_IMAGE_BYTES = 256 * 2**20
_AMPLE = 1200, 1200
_HEIC_START: str = SHARED["HEIC_START"]
_CONVERT_HEIC: str = SHARED["CONVERT_HEIC"]


def image_name(image: PathLike | bytes) -> str:
    return "the image" if isinstance(image, bytes) else file_name(image)


def read_image(image: PathLike | bytes) -> NDArray[np.uint8]:
    """Rows of RGBA pixels, upright, from a file or its contents."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    name = image_name(image)
    data = image if isinstance(image, bytes) else read_bytes(image, MAX_IMAGE_BYTES)
    if len(data) > MAX_IMAGE_BYTES:
        raise FileError(f"{name} is too large: the limit is {MAX_IMAGE_BYTES >> 20} MB")
    try:
        # Pillow warns of large pictures, which are refused here, and of metadata that it skips.
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF", "BMP"])
            if opened.width * opened.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            # A very large JPEG decodes faster at half its size, which is still ample.
            opened.draft(None, _AMPLE)
            ImageOps.exif_transpose(opened, in_place=True)
            return np.asarray(opened.convert("RGBA"))
    except Image.DecompressionBombError:
        limit = f"{MAX_PIXELS // 10**6} megapixels"
        raise FileError(f"{name} is too large: the limit is {limit}") from None
    except UnidentifiedImageError:
        if re.match(_HEIC_START, data[4:40].decode("latin-1")):
            raise FileError(f"{name} {_CONVERT_HEIC}") from None
        raise FileError(f"{name} is not an image in PNG, JPEG or WebP") from None
    except Exception as error:  # A decoder that meets damage can raise nearly anything.
        raise FileError(f"{name} is a damaged image: {error}") from error
