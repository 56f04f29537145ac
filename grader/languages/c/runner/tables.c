/* Functions that are passed as arguments, which the grader sends as tables. It is a part of typed.c. */

/* Equal arguments are written alike, so what is written stands for them. */
static unsigned long long digest_of(const juiz_type *const *types, int arity, const void *const *args) {
  long start = juiz_written();
  for (int at = 0; at < arity; at++) juiz_put_value(types[at], args[at]), juiz_put(",");
  return juiz_take_back(start);
}

void juiz_read_table(juiz_table *table, const juiz_type *const *types, int arity) {
  const void *args[arity + 1];
  size_t room = 0;
  table->rows = NULL;
  table->count = 0;
  for (juiz_open(); juiz_more(); juiz_more()) {
    juiz_open();
    for (int at = 0; at < arity; at++) args[at] = juiz_keep_block(juiz_read_value(types[at]));
    table->rows = juiz_grow(table->rows, (table->count + 1) * sizeof *table->rows, &room);
    table->rows[table->count].digest = digest_of(types, arity, args);
    table->rows[table->count++].result = juiz_keep_block(juiz_read_value(types[arity]));
  }
  juiz_keep_block(table->rows);
  juiz_skip_past(':');
  table->otherwise = juiz_keep_block(juiz_read_value(types[arity]));
}

void *juiz_look_up(const juiz_table *table, const juiz_type *const *types, int arity, const void *const *args) {
  unsigned long long digest = digest_of(types, arity, args);
  for (long at = 0; at < table->count; at++)
    if (table->rows[at].digest == digest) return table->rows[at].result;
  return table->otherwise;
}
