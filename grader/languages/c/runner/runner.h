/* What the runner's own files share. */
#pragma once
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "juiz.h"

extern FILE *juiz_requests;
/* Numbers are read and written in this locale, because a student may set one with a decimal comma. */
extern locale_t juiz_plain_locale;

void *juiz_grow(void *block, size_t needed, size_t *room);
/* Has a block freed by `juiz_release`, after the reply. */
void *juiz_keep_block(void *block);
void juiz_release(void);
int juiz_next(void);
/* Whether the reply has passed its limit, so that nothing more need be written. */
int juiz_is_full(void);
long juiz_written(void);
/* Removes what was written from `start` on, and gives its digest. */
unsigned long long juiz_take_back(long start);
void juiz_send(FILE *replies);
