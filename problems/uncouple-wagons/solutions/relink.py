def uncouple(train, stays):
    while train and stays(train.value):
        train = train.next
    wagon = train
    while wagon and wagon.next:
        if stays(wagon.next.value):
            wagon.next = wagon.next.next
        else:
            wagon = wagon.next
    return train
