def count_words(text):
    counts = {}
    word = ""
    for char in text.lower():
        if char.isalpha():
            word += char
        elif word:
            counts[word] = counts.get(word, 0) + 1
            word = ""
    return counts
