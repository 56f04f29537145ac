def list_overdue(loans: str, today: int) -> int:
    count = 0
    with open(loans) as lines, open("overdue.txt", "w") as out:
        for line in lines:
            title, due = line.split(";")
            if int(due) < today:
                out.write(f"{title} {today - int(due)}\n")
                count += 1
    return count
