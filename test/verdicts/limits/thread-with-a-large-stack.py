# expect: accepted
import threading

threading.stack_size(64 * 1024 * 1024)


def double(n):
    answers = []
    thread = threading.Thread(target=lambda: answers.append(2 * n))
    thread.start()
    thread.join()
    return answers[0]
