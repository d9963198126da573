def borders(pat):
    lps = [0]*len(pat)
    length = 0
    i = 1
    while i < len(pat):
        if pat[i] == pat[length]:
            length += 1
            lps[i] = length
            i += 1
        elif length != 0:
            length = lps[length-1]
        else:
            i += 1
    return lps

def find_all(txt, pat):
    lps = borders(pat)
    res = []
    i = j = 0
    while i < len(txt):
        if pat[j] == txt[i]:
            i += 1
            j += 1
            if j == len(pat):
                print("Found pattern at index " + str(i-j))
                res.append(i-j)
                j = lps[j-1]
        elif j != 0:
            j = lps[j-1]
        else:
            i += 1
    return res

find_all("ABABDABACDABABCABAB", "ABABCABAB")
