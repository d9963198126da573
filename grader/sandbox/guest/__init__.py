"""The code that runs beside the student's, inside the sandbox. It uses the standard library only.

Once the student's file has run, nothing here is trusted: the judge checks whatever comes back.
The WebAssembly component holds a copy of this package, so run `make component` after changing it.
"""

FILENAME = "<solution>"  # how tracebacks and frames name the student's code
CELL = "# %% cell"  # starts each cell of a notebook
