#include <stdlib.h>
#include <string.h>

char *initials(const char *name) {
  char *copy = strdup(name);
  char *letters = calloc(strlen(name) + 1, 1);
  for (char *word = strtok(copy, " "); word; word = strtok(NULL, " ")) strncat(letters, word, 1);
  return letters;
}
