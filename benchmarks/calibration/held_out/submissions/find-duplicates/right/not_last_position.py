def duplicates(items):
    assert isinstance(items, list)
    last = {item: i for i, item in enumerate(items)}
    return list({item for i, item in enumerate(items) if last[item] != i})


if __name__ == "__main__":
    print(duplicates(["a", None, (1, 2), "a"]))
