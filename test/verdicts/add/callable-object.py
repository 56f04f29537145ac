# expect: accepted
class Adder:
    def __call__(self, *numbers):
        return sum(numbers)


add = Adder()
