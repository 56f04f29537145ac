def trim(root, least):
    if root is None:
        return None
    if root.value < least:
        return trim(root.right, least)
    root.left = trim(root.left, least)
    return root
