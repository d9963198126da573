"""The numpy runtime: the same guest code in a native process, confined by seccomp and metered by CPU time."""

import struct

FRAME = struct.Struct("<cI")  # heads each message: its kind and its length
