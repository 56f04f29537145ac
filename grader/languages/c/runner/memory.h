/* What the two halves of the memory checks share. They are linked only into the build that has the sanitizers. */
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { MOST_FRAMES = 16 };

typedef struct {
  void *frames[MOST_FRAMES];
  size_t count;
} Trace;

/* A report is one line of JSON on standard error, for ../memory/report.ts. Ending it ends the process. */
static void begin_report(const char *error);
static void put_number(const char *key, long long number);
static void put_trace(const char *key, const Trace *trace);
static void end_report(void);

static int is_in_program(const void *address);
static Trace allocation_of(void *block);

/* The sanitizer's own interface. Its header is not installed everywhere that its library is. */
size_t __asan_get_alloc_stack(void *address, void **trace, size_t size, int *thread);
size_t __asan_get_free_stack(void *address, void **trace, size_t size, int *thread);
const char *__asan_locate_address(void *address, char *name, size_t name_size, void **start, size_t *size);
const char *__asan_get_report_description(void);
void *__asan_get_report_address(void);
int __asan_get_report_access_type(void);
size_t __asan_get_report_access_size(void);
void __asan_set_error_report_callback(void (*callback)(const char *));
void __sanitizer_start_switch_fiber(void **saved, const void *bottom, size_t size);
void __sanitizer_finish_switch_fiber(void *saved, const void **old_bottom, size_t *old_size);
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));
void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file, unsigned *line,
                                     unsigned *column, char **address);
