/* Builds a reply, as ../../protocol.ts describes it. */
#include <stdio.h>

#include "runner.h"

/* A reply stops at this size. It is past the grader's limit, which then refuses it, and well inside that of memory. */
enum { MOST_BYTES = 33 << 20, MOST_ARGUMENTS = 256 };

static char *reply;
static size_t size, room, value_start;
static unsigned long long digests[MOST_ARGUMENTS];
static const char *outcome;
static int changed_count;

static void put_byte(char byte) {
  if (size > MOST_BYTES) return;
  if (size == room) reply = juiz_grow(reply, size + 1, &room);
  reply[size++] = byte;
}

/* Every item is written with a comma after it, which a closing bracket takes back. */
void juiz_put(const char *json) {
  if (*json == ']' && size > 0 && reply[size - 1] == ',') size--;
  while (*json) put_byte(*json++);
}

static void put_digits(unsigned long long number) {
  if (number >= 10) put_digits(number / 10);
  put_byte('0' + number % 10);
}

void juiz_put_int(long long number) {
  int is_large = number >= 1LL << 53 || number <= -(1LL << 53);
  if (is_large) juiz_put("{\"$int\":\"");
  if (number < 0) put_byte('-');
  put_digits(number < 0 ? -(unsigned long long)number : (unsigned long long)number);
  if (is_large) juiz_put("\"}");
}

void juiz_put_real(double number) {
  char text[64] = "{\"$float\":\"nan\"}";
  locale_t theirs = uselocale(juiz_plain_locale);
  /* It is written with the fewest digits that read back as the same number, since the student is shown them. */
  for (int digits = 15; digits <= 17 && number == number; digits++) {
    double again = 0;
    snprintf(text, sizeof text, "{\"$float\":\"%.*g\"}", digits, number);
    if (sscanf(text, "{\"$float\":\"%lf", &again) == 1 && again == number) break;
  }
  uselocale(theirs);
  juiz_put(text);
}

void juiz_put_bool(int truth) { juiz_put(truth ? "true" : "false"); }

void juiz_put_text(const char *text, long length) {
  if (!text) return juiz_put("null");
  put_byte('"');
  for (long at = 0; length < 0 ? text[at] != 0 : at < length; at++) {
    unsigned char byte = text[at];
    if (byte >= ' ' && byte != '"' && byte != '\\') {
      put_byte(byte);
      continue;
    }
    juiz_put("\\u00");
    put_byte('0' + byte / 16);
    put_byte("0123456789abcdef"[byte % 16]);
  }
  put_byte('"');
}

static void put_items(char kind, const void *items, int length, const int *cols) {
  if (length < 0) return juiz_put("{\"$other\":\"length < 0\"}");
  if (!items && length > 0) return juiz_put("null");
  juiz_put("[");
  for (int at = 0; at < length && size <= MOST_BYTES; at++) {
    if (kind == 't') juiz_put_text(((char *const *)items)[at], -1);
    else if (cols) juiz_put_list(kind, ((void *const *)items)[at], *cols);
    else if (kind == 'i') juiz_put_int(((const int *)items)[at]);
    else if (kind == 'w') juiz_put_int(((const long long *)items)[at]);
    else if (kind == 'r') juiz_put_real(((const double *)items)[at]);
    else juiz_put_bool(((const char *)items)[at]);
    put_byte(',');
  }
  juiz_put("]");
}

void juiz_put_list(char kind, const void *items, int length) { put_items(kind, items, length, NULL); }
void juiz_put_grid(char kind, const void *grid, int rows, int cols) { put_items(kind, grid, rows, &cols); }

static unsigned long long digest_from(size_t start) {
  unsigned long long hash = 14695981039346656037ULL;
  for (size_t at = start; at < size; at++) hash = (hash ^ (unsigned char)reply[at]) * 1099511628211ULL;
  return hash;
}

static unsigned long long digest(void) { return digest_from(value_start); }

int juiz_is_full(void) { return size > MOST_BYTES; }
long juiz_written(void) { return size; }

unsigned long long juiz_take_back(long start) {
  unsigned long long hash = digest_from(start);
  size = start;
  return hash;
}

/* Leaves a gap for the key of the next value, which is known only once that value is. */
static void start_value(void) {
  juiz_put("        ");
  value_start = size;
}

void juiz_before(int position) {
  digests[position] = digest();
  size = 0;
}

void juiz_answered(const char *how) {
  outcome = how;
  juiz_put(",\"changed\":{");
  start_value();
}

void juiz_after(int position) {
  char key[9];
  if (digest() == digests[position] || size > MOST_BYTES) {
    if (size <= MOST_BYTES) size = value_start;
    return;
  }
  int length = snprintf(key, sizeof key, "%s\"%d\":", changed_count++ ? "," : "", position);
  for (int at = 0; at < length; at++) reply[value_start - length + at] = key[at];
  start_value();
}

void juiz_send(FILE *replies) {
  fprintf(replies, "{\"%s\":", outcome);
  fwrite(reply, 1, size, replies);
  fputs("}}\n", replies);
  size = value_start = changed_count = 0;
}
