/* Reads and writes values by their descriptions. It includes the rest, to save starts of the compiler. */
#define _GNU_SOURCE
#include <stdio.h>

#include "runner.h"
#include "juiz-typed.h"

#include "heap.c"

static void *allocate(size_t size) {
  void *block = malloc(size);
  if (!block && size > 0) abort();
  fill(block, UNSET, size);
  return block;
}

static int is_unset(const void *place, long size) {
  for (long at = 0; at < size; at++)
    if (((const unsigned char *)place)[at] != UNSET) return 0;
  return 1;
}

/* Stands in the place of a value that cannot be read. ../prototype/inspect.ts lists these words. */
static void put_fault(const char *words) { juiz_put("{\"$other\":\""), juiz_put(words), juiz_put("\"}"); }

/* Writes why a pointer may not be followed, if it may not. */
static int put_if_bad(const void *pointer, size_t size) {
  enum state state = pointer ? probe(pointer, size) : INVALID;
  if (may_follow(state)) return 0;
  if (!pointer) juiz_put("null");
  else put_fault(state == FREED ? "freed" : state == LOCAL ? "local" : "invalid");
  return 1;
}

static void store_whole(void *place, long size, long long number) {
  if (size == 1) *(signed char *)place = number;
  else if (size == 2) *(short *)place = number;
  else if (size == 4) *(int *)place = number;
  else *(long long *)place = number;
}

static long long load_whole(const void *place, long size, int is_signed) {
  if (size == 1) return is_signed ? (long long)*(const signed char *)place : *(const unsigned char *)place;
  if (size == 2) return is_signed ? (long long)*(const short *)place : *(const unsigned short *)place;
  if (size == 4) return is_signed ? (long long)*(const int *)place : *(const unsigned *)place;
  return *(const long long *)place;
}

static void store_real(void *place, long size, double number) {
  if (size == sizeof(float)) *(float *)place = number;
  else if (size == sizeof(double)) *(double *)place = number;
  else *(long double *)place = number;
}

/* A float is written with the fewest digits that it needs, so that 0.1f is shown as 0.1. */
static double shortest(float number) {
  char text[32];
  double again = number;
  locale_t theirs = uselocale(juiz_plain_locale);
  for (int digits = 6; digits <= 9; digits++) {
    snprintf(text, sizeof text, "%.*g", digits, number);
    if (sscanf(text, "%lf", &again) == 1 && (float)again == number) break;
  }
  uselocale(theirs);
  return again;
}

static double load_real(const void *place, long size) {
  if (size == sizeof(float)) return shortest(*(const float *)place);
  return size == sizeof(double) ? *(const double *)place : *(const long double *)place;
}

/* A text that does not fit its array is cut, and the answer is then wrong. */
static void read_text_into(char *place, long size) {
  int length;
  const char *text = juiz_read_text(&length);
  if (length >= size) length = size - 1;
  copy(place, text, length);
  place[length] = 0;
}

static char *read_text(void) {
  int length;
  const char *text = juiz_read_text(&length);
  char *own = allocate(length + 1);
  copy(own, text, length + 1);
  return own;
}

/* Writes a text that must end within so many bytes. */
static void put_text_within(const char *text, long room) {
  long length = 0;
  while (length < room && text[length]) length++;
  if (length < room) juiz_put_text(text, length);
  else put_fault(room > 0 && is_unset(text, room) ? "unset" : "unterminated");
}

static void put_text_at(const char *text) {
  if (put_if_bad(text, 1)) return;
  long length = 0;
  for (; text[length]; length++)
    if ((uintptr_t)(text + length + 1) % PAGE_BYTES == 0 && !is_readable(text + length + 1, 1))
      return put_fault("unterminated");
  /* Three bytes in a row that were never set are in no text, so this one ran on past its last character. */
  for (long at = 0; at + 3 <= length; at++)
    if (is_unset(text + at, 3) && (at == 0 || !(text[at - 1] & 0x80))) return put_fault("unterminated");
  juiz_put_text(text, length);
}

static void read_constant(const juiz_type *type, void *place) {
  const char *name = juiz_read_text(NULL);
  for (long at = 0; at < type->count; at++)
    if (juiz_is(name, type->fields[at].name)) store_whole(place, type->size, type->fields[at].offset);
}

static void put_constant(const juiz_type *type, const void *place) {
  long long number = load_whole(place, type->size, 1);
  for (long at = 0; at < type->count; at++)
    if (type->fields[at].offset == number) return juiz_put_text(type->fields[at].name, -1);
  juiz_put_int(number);
}

static void read_items(const juiz_type *item, char *place, long room) {
  juiz_open();
  for (long at = 0; juiz_more(); at++)
    if (at < room) juiz_read_into(item, place + at * item->size);
    else juiz_read_value(item);
}

/* The items from `first_new` on had no value before the call. */
static void put_items(const juiz_type *item, const char *place, long count, long first_new) {
  juiz_put("[");
  for (long at = 0; at < count && !juiz_is_full(); at++) {
    (at < first_new ? juiz_put_value : juiz_put_result)(item, place + at * item->size);
    juiz_put(",");
  }
  juiz_put("]");
}

void juiz_put_key(const char *name) { juiz_put("["), juiz_put_text(name, -1), juiz_put(","); }

/* A byte past ASCII is no character by itself, so it is written as the Latin-1 one of that number. */
void juiz_put_char(int code) {
  char text[16];
  snprintf(text, sizeof text, "\"\\u%04x\"", code & 0xff);
  if (code >= -128 && code < 256) juiz_put(text);
  else juiz_put_int(code);
}

/* A field that the problem does not name is zero, as after an initialiser that leaves it out. */
static void read_struct(const juiz_type *type, char *place) {
  fill(place, 0, type->size);
  juiz_open();
  for (const juiz_field *field = type->fields; juiz_more(); field++) {
    juiz_open(), juiz_read_text(NULL);
    juiz_read_into(field->type, place + field->offset);
    juiz_more();
  }
  juiz_skip_past('}');
}

static void put_struct(const juiz_type *type, const char *place) {
  juiz_put("{\"$dict\":[");
  for (const juiz_field *field = type->fields; field < type->fields + type->count; field++) {
    juiz_put_key(field->name);
    juiz_put_value(field->type, place + field->offset);
    juiz_put("],");
  }
  juiz_put("]}");
}

#include "arrays.c"
#include "nodes.c"
#include "tables.c"

void juiz_read_into(const juiz_type *type, void *place) {
  if (type->kind == JUIZ_FOREIGN) return type->read(place);
  if (juiz_is_null()) return fill(place, 0, type->size);
  switch (type->kind) {
  case JUIZ_SIGNED:
  case JUIZ_UNSIGNED: return store_whole(place, type->size, juiz_read_int());
  case JUIZ_REAL: return store_real(place, type->size, juiz_read_real());
  case JUIZ_BOOL: return store_whole(place, type->size, juiz_read_bool());
  case JUIZ_CHAR: return store_whole(place, type->size, *juiz_read_text(NULL));
  case JUIZ_ENUM: return read_constant(type, place);
  case JUIZ_TEXT: *(char **)place = read_text(); return;
  case JUIZ_TEXT_ARRAY: return read_text_into(place, type->size);
  case JUIZ_ITEMS: return read_items(type->of, place, type->size / type->of->size);
  case JUIZ_ITEMS_POINTER:
    return read_items(type->of, *(char **)place = allocate(type->count * type->of->size), type->count);
  case JUIZ_STRUCT: return read_struct(type, place);
  case JUIZ_POINTER: *(void **)place = juiz_read_value(type->of); return;
  case JUIZ_LINK: *(void **)place = read_nodes(type->of); return;
  }
}

void *juiz_unset_value(const juiz_type *type) { return allocate(type->size); }

void *juiz_read_value(const juiz_type *type) {
  void *place = allocate(type->size);
  juiz_read_into(type, place);
  return place;
}

void juiz_lend(void *block) {
  if (state_of(block) != FREED) juiz_keep_block(block);
}

long juiz_measure(const juiz_type *type, const void *place) {
  if (type->kind == JUIZ_LINK) return nodes_read;
  return type->kind <= JUIZ_UNSIGNED ? load_whole(place, type->size, type->kind == JUIZ_SIGNED) : 0;
}

void juiz_put_value(const juiz_type *type, const void *place) {
  const void *const *pointer = place;
  switch (type->kind) {
  case JUIZ_SIGNED:
  case JUIZ_UNSIGNED: return juiz_put_int(load_whole(place, type->size, type->kind == JUIZ_SIGNED));
  case JUIZ_REAL: return juiz_put_real(load_real(place, type->size));
  case JUIZ_BOOL: return juiz_put_bool(load_whole(place, type->size, 0) != 0);
  case JUIZ_CHAR: return juiz_put_char(load_whole(place, type->size, 1));
  case JUIZ_ENUM: return put_constant(type, place);
  case JUIZ_TEXT: return put_text_at(*pointer);
  case JUIZ_TEXT_ARRAY: return put_text_within(place, type->size);
  case JUIZ_ITEMS: {
    long room = type->size / type->of->size, count = type->count < room ? type->count : room;
    return put_items(type->of, place, count, count);
  }
  case JUIZ_ITEMS_POINTER:
    if (!put_if_bad(*pointer, type->count * type->of->size)) put_items(type->of, *pointer, type->count, type->count);
    return;
  case JUIZ_STRUCT: return put_struct(type, place);
  case JUIZ_POINTER:
    if (!put_if_bad(*pointer, type->of->size)) juiz_put_value(type->of, *pointer);
    return;
  case JUIZ_LINK: return put_nodes(type->of, *pointer);
  case JUIZ_FOREIGN: return type->put(place);
  }
}

/* A small number may have the very bytes that mean unset, so it is taken as it is. */
void juiz_put_result(const juiz_type *type, const void *place) {
  int is_small_number = type->size < 4 && (type->kind == JUIZ_SIGNED || type->kind == JUIZ_UNSIGNED);
  if (!is_small_number && is_unset(place, type->size)) put_fault("unset");
  else juiz_put_value(type, place);
}
