"""The implementation of the executables in scripts/.

`make install` copies this package, which depends only on the standard library.
"""

VERSION = "0.2.3"  # a test compares it with the plugin's
