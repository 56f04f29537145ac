#include <stdlib.h>
#include <string.h>

char *initials(const char *name) {
  char *letters = malloc(strlen(name));
  int count = 0;
  for (int i = 0; name[i]; i++)
    if (name[i] != ' ' && (i == 0 || name[i - 1] == ' ')) letters[count++] = name[i];
  letters[count] = '\0';
  return letters;
}
