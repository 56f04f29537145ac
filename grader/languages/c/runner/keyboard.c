/* Linked into a program whose input is typed. It buffers both streams by line, as in a terminal. The C library then
   writes out what has been printed before it waits for input, so that a prompt needs no fflush. */
#include <stdio.h>

__attribute__((constructor(101))) static void buffer_by_line(void) {
  setvbuf(stdin, NULL, _IOLBF, BUFSIZ);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}
