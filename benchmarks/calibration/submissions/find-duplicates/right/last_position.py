def duplicates(items):
    last = {item: i for i, item in enumerate(items)}
    return list({item for i, item in enumerate(items) if last[item] != i})


if __name__ == "__main__":
    print(duplicates([3, 1, 3, 2, 1, 3]))
