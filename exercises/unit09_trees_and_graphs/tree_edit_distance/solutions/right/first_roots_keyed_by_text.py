def tree_edit_distance(s, t):
    memo = {}

    def text(hedge):
        return "".join(f"({label!r}{text(children)})" for label, children in hedge)

    def d(f, h):
        key = text(f), text(h)
        if key not in memo:
            options = []
            if f:
                options.append(1 + d(f[0][1] + f[1:], h))
            if h:
                options.append(1 + d(f, h[0][1] + h[1:]))
            if f and h:
                options.append((f[0][0] != h[0][0]) + d(f[0][1], h[0][1]) + d(f[1:], h[1:]))
            memo[key] = min(options, default=0)
        return memo[key]

    return d([s], [t])
