eggs, per_box = 26, 6

boxes, left = divmod(eggs, per_box)
print(f"Full boxes: {boxes}\nLeft over: {left}")
