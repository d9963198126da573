"""The installed exercises: finding their versions, and who may see what of them."""
