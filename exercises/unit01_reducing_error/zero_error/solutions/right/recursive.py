def decide(proves_yes, proves_no):
    yes, no = proves_yes(), proves_no()
    return yes if yes or no else decide(proves_yes, proves_no)
