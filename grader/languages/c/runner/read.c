/* Reads arguments straight from the grader's JSON. The caller knows their types, so tags and commas are skipped. */
#include <stdio.h>
#include <stdlib.h>

#include "runner.h"

FILE *juiz_requests;

/* What was allocated for this call's arguments. */
static void **kept;
static size_t kept_count, kept_room;

void *juiz_grow(void *block, size_t needed, size_t *room) {
  if (needed <= *room) return block;
  *room = 2 * needed;
  block = realloc(block, *room);
  if (!block) abort();
  return block;
}

void *juiz_keep_block(void *block) {
  kept = juiz_grow(kept, (kept_count + 1) * sizeof *kept, &kept_room);
  return kept[kept_count++] = block;
}

/* Where memory is checked, an argument has no room to spare, so that a step past its end is seen. */
static void *trimmed(void *block, size_t size) {
#ifdef JUIZ_CHECKS_MEMORY
  block = realloc(block, size ? size : 1);
#endif
  return block;
}

void juiz_release(void) {
  while (kept_count > 0) free(kept[--kept_count]);
}

int juiz_next(void) {
  int c = getc_unlocked(juiz_requests);
  if (c == EOF) _Exit(0);
  return c;
}

void juiz_skip_past(int last) {
  while (juiz_next() != last) continue;
}

static int peek(void) {
  for (;;) {
    int c = juiz_next();
    if (c == '{') juiz_skip_past(':');
    else if (c != ',' && c != '}') return ungetc(c, juiz_requests);
  }
}

void juiz_open(void) { juiz_skip_past('['); }

int juiz_more(void) {
  if (peek() != ']') return 1;
  juiz_next();
  return 0;
}

/* A number, in quotes or not, or true, false or null. */
static const char *word(void) {
  static char letters[64];
  size_t length = 0;
  int c;
  peek();
  while ((c = juiz_next()) != ',' && c != ']' && c != '}')
    if (c != '"' && length + 1 < sizeof letters) letters[length++] = c;
  ungetc(c, juiz_requests);
  letters[length] = 0;
  return letters;
}

int juiz_is_null(void) { return peek() == 'n' && word(); }
long long juiz_read_int(void) { return strtoll(word(), NULL, 10); }
int juiz_read_bool(void) { return *word() == 't'; }
double juiz_read_real(void) { return strtod_l(word(), NULL, juiz_plain_locale); }

/* A \u becomes one byte, because JSON.stringify uses it for control characters. */
static int escaped(void) {
  char digits[5] = {0};
  int c = juiz_next();
  if (c != 'u') return c == 'n' ? '\n' : c == 't' ? '\t' : c == 'r' ? '\r' : c == 'b' ? '\b' : c == 'f' ? '\f' : c;
  for (int i = 0; i < 4; i++) digits[i] = juiz_next();
  return strtoll(digits, NULL, 16);
}

char *juiz_read_text(int *length) {
  size_t room = 0;
  char *text = juiz_grow(NULL, 1, &room);
  int count = 0;
  juiz_skip_past('"');
  for (int c; (c = juiz_next()) != '"';) {
    text = juiz_grow(text, count + 2, &room);
    text[count++] = c == '\\' ? escaped() : c;
  }
  text[count] = 0;
  if (length) *length = count;
  return juiz_keep_block(trimmed(text, count + 1));
}

static void *read_items(char kind, int *length, int *cols) {
  size_t room = 0, size = cols || kind == 't' ? sizeof(void *) : kind == 'b' ? 1 : kind == 'i' ? sizeof(int) : 8;
  void *items = juiz_grow(NULL, size, &room);
  int at = 0;
  for (juiz_open(); juiz_more(); at++) {
    items = juiz_grow(items, (at + 1) * size, &room);
    if (kind == 't') ((char **)items)[at] = juiz_read_text(cols);
    else if (cols) ((void **)items)[at] = juiz_read_list(kind, cols);
    else if (kind == 'i') ((int *)items)[at] = juiz_read_int();
    else if (kind == 'w') ((long long *)items)[at] = juiz_read_int();
    else if (kind == 'r') ((double *)items)[at] = juiz_read_real();
    else ((juiz_bool *)items)[at] = juiz_read_bool();
  }
  *length = at;
  return juiz_keep_block(trimmed(items, at * size));
}

void *juiz_read_list(char kind, int *length) { return read_items(kind, length, NULL); }
void *juiz_read_grid(char kind, int *rows, int *cols) { return read_items(kind, rows, cols); }
