"""A provably optimal Wordle solver.

The public names are listed in `__init__.pyi`. Each loads on first use, so that importing the
package costs neither Numba nor pandas.
"""

import lazy_loader

__version__ = "1.0.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
