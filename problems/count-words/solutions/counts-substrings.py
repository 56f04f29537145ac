def count_words(text):
    counts = {}
    for word in text.lower().replace(",", " ").replace(".", " ").split():
        counts[word] = text.lower().count(word)
    return counts
