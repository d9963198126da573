answers = {}   # so that we never do the same pair twice

def edit_distance(u, v):
	if (u, v) in answers: return answers[u, v]
	key = (u, v)
	while u and v and u[0] == v[0]: u = u[1:]; v = v[1:]
	while u and v and u[-1] == v[-1]: u = u[:-1]; v = v[:-1]
	T = [list(range(len(v)+1)), [0]*(len(v)+1)]
	for i in range(1, len(u)+1):
		T[i%2][0] = i
		for j in range(1, len(v)+1):
			if u[i-1] == v[j-1]: T[i%2][j] = T[1-i%2][j-1]
			else: T[i%2][j] = 1 + min([T[1-i%2][j-1], T[1-i%2][j], T[i%2][j-1]])
	answers[key] = T[len(u)%2][len(v)]
	return answers[key]

if __name__ == "__main__":
	print(edit_distance(input("u? "), input("v? ")))
