/* Arrays, strings and grids that are passed as a pointer to their first item. It is a part of typed.c. */

/* An array has a margin on each side, in which a stray write is noticed. A sanitizer does that better, and gets none. */
#ifdef __SANITIZE_ADDRESS__
enum { MARGIN_BYTES = 0 };
#else
enum { MARGIN_BYTES = 64 };
#endif

static long lead_bytes(const juiz_array *array) { return array->is_consumed ? 0 : MARGIN_BYTES; }

static int is_matrix(const juiz_array *array) { return array->shape == JUIZ_MATRIX || array->shape == JUIZ_TEXT_MATRIX; }

static long row_bytes(const juiz_array *array) {
  return array->shape == JUIZ_ROWS ? sizeof(void *) : array->item->size * (is_matrix(array) ? array->stride : 1);
}

/* Adds a list's items to a block that holds `count`, and gives their number. */
static long append_items(juiz_array *array, long count, size_t *room) {
  long first = count, size = array->item->size;
  if (array->shape == JUIZ_STRING || array->shape == JUIZ_TEXT_MATRIX) {
    int length;
    const char *text = juiz_read_text(&length);
    array->items = juiz_grow(array->items, count + length, room);
    copy((char *)array->items + count, text, length);
    return length;
  }
  for (juiz_open(); juiz_more(); count++) {
    array->items = juiz_grow(array->items, (count + 1) * size, room);
    fill((char *)array->items + count * size, UNSET, size);
    juiz_read_into(array->item, (char *)array->items + count * size);
  }
  return count - first;
}

/* The items are packed for now, because the sizes that the prototype promises may be among the later arguments. */
void juiz_read_array(juiz_array *array) {
  size_t room = 0;
  if (array->shape == JUIZ_LIST || array->shape == JUIZ_STRING) array->length = append_items(array, 0, &room);
  else
    for (juiz_open(); juiz_more(); array->length++) array->cols = append_items(array, array->length * array->cols, &room);
}

static void place_row(const juiz_array *array, long row, const char *packed) {
  long bytes = array->cols * array->item->size;
  char *place = (char *)array->items + row * row_bytes(array);
  if (array->shape == JUIZ_ROWS) place = *(char **)place = allocate(bytes + MARGIN_BYTES);
  copy(place, packed + row * bytes, bytes);
  if (array->shape == JUIZ_TEXT_MATRIX && array->cols < array->stride) place[bytes] = 0;
}

void juiz_settle(juiz_array *array, long spare, long promised, long stride) {
  char *packed = array->items;
  long needed = array->length + (array->shape == JUIZ_STRING) + spare;
  array->room = needed > promised ? needed : promised;
  array->stride = stride > array->cols ? stride : array->cols;
  array->items = (char *)allocate(lead_bytes(array) + array->room * row_bytes(array) + MARGIN_BYTES) + lead_bytes(array);
  if (array->shape == JUIZ_LIST || array->shape == JUIZ_STRING) copy(array->items, packed, array->length * row_bytes(array));
  else
    for (long row = 0; row < array->length; row++) place_row(array, row, packed);
  if (array->shape == JUIZ_STRING && !array->is_output) ((char *)array->items)[array->length] = 0;
  free(packed);
}

void juiz_lend_array(const juiz_array *array) { juiz_lend((char *)array->items - lead_bytes(array)); }

/* Writes why an array that was passed cannot be read, if it cannot. */
static int put_if_spoilt(const juiz_array *array) {
  const char *items = array->items;
  long bytes = array->room * row_bytes(array);
  if (put_if_bad(items, bytes)) return 1;
  if (!is_unset(items + bytes, MARGIN_BYTES)) put_fault("past");
  else if (!is_unset(items - lead_bytes(array), lead_bytes(array))) put_fault("before");
  else return 0;
  return 1;
}

static void put_miscount(const char *fault, long said, long found) {
  char words[80];
  snprintf(words, sizeof words, "%s %ld %ld", fault, said, found);
  put_fault(words);
}

static void put_grid(const juiz_array *array, long rows) {
  juiz_put("[");
  for (long row = 0; row < rows && !juiz_is_full(); row++) {
    const char *place = (const char *)array->items + row * row_bytes(array);
    if (array->shape == JUIZ_ROWS) place = *(char *const *)place;
    if (array->shape == JUIZ_TEXT_MATRIX) juiz_put_text(place, array->cols);
    else if (array->shape == JUIZ_MATRIX || !put_if_bad(place, array->cols * array->item->size))
      put_items(array->item, place, array->cols, array->is_output ? 0 : array->cols);
    juiz_put(",");
  }
  juiz_put("]");
}

void juiz_put_counted(const juiz_array *array, long count) {
  int is_own = array->room >= 0;
  if (is_own && put_if_spoilt(array)) return;
  if (count < 0) return juiz_put("null");
  if (count > (is_own ? array->room : 1L << 30)) return put_miscount("count", count, 0);
  if (count > 0 && put_if_bad(array->items, count * row_bytes(array))) return;
  if (array->shape == JUIZ_LIST) put_items(array->item, array->items, count, array->length);
  else put_grid(array, count);
}

void juiz_put_array(const juiz_array *array) {
  long end = array->room, size = array->item->size;
  if (put_if_spoilt(array)) return;
  if (array->shape == JUIZ_STRING) return put_text_within(array->items, end);
  if (array->shape != JUIZ_LIST) return juiz_put_counted(array, array->length);
  while (end > array->length && is_unset((const char *)array->items + (end - 1) * size, size)) end--;
  juiz_put_counted(array, end);
}

void juiz_put_measured(const juiz_array *array, long length) {
  long found = 0;
  if (put_if_spoilt(array)) return;
  while (found < array->room && ((const char *)array->items)[found]) found++;
  if (found == length || found == array->room) juiz_put_array(array);
  else put_miscount("length", length, found);
}

void juiz_put_returned(const juiz_array *array, const void *pointer) {
  if (pointer == array->items) juiz_put_array(array);
  else put_fault("unreturned");
}

void juiz_put_position(const juiz_array *array, const void *pointer) {
  uintptr_t offset = (uintptr_t)pointer - (uintptr_t)array->items;
  if (!pointer) juiz_put("null");
  else if (offset > array->room * row_bytes(array) || offset % row_bytes(array) != 0) put_fault("elsewhere");
  else juiz_put_int(offset / row_bytes(array));
}
