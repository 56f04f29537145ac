with-room.c: accepted
no-room-for-the-end.c: runtime-error
leaks-a-copy.c: runtime-error
