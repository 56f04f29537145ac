def trim(root, least):
    if root is None:
        return None
    if root.value < least:
        return root.right
    root.left = trim(root.left, least)
    return root
