import copy


def edit_distance(u, v):
	old = [j for j in range(len(v)+1)]
	new = [0 for j in range(len(v)+1)]
	for i in range(len(u)):
		new[0] = i+1
		for j in range(len(v)):
			new[j+1] = min([old[j+1]+1, new[j]+1, old[j]+int(u[i] != v[j])])
		print("row", i, new)
		old = copy.deepcopy(new)
	return old[len(v)]
