# Caught by: Takes polynomial time
def distinct_subsequences(w):
    found = {""}
    for letter in w:
        found |= {s + letter for s in found}
    return len(found)
