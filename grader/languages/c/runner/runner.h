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
void juiz_release(void);
int juiz_next(void);
void juiz_skip_past(int last);
void juiz_send(FILE *replies);
