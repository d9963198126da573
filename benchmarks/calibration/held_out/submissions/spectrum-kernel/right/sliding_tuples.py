from collections import deque


def spectrum(word, p):
    window, counts = deque(maxlen=p), {}
    for letter in word:
        window.append(letter)
        if len(window) == p:
            key = tuple(window)
            counts[key] = counts.get(key, 0) + 1
    return counts


def spectrum_kernel(x, y, p):
    a, b = spectrum(x, p), spectrum(y, p)
    return sum(a[s] * b[s] for s in a.keys() & b.keys())


print(spectrum_kernel("aaaa", "aaa", 2))
