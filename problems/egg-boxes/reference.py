eggs = 26
per_box = 6

print("Full boxes:", eggs // per_box)
print("Left over:", eggs % per_box)
