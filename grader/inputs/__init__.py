"""The arguments of a call: their kinds, and drawing and shrinking them."""
