/* Turns what AddressSanitizer and UndefinedBehaviorSanitizer find into a report. leaks.c finds what was never freed.
   Like crash.c, it calls no function whose name a student is likely to have taken, such as strcmp or strlen. */
#define _GNU_SOURCE
#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unwind.h>

#include "memory.h"

enum { STACK_BYTES = 64 << 20, PAGE_BYTES = 4096, NEAR_NULL = 1 << 16, NEAR_STACK = 1 << 16 };
/* As `max_malloc_fill_size` below. */
enum { MOST_FILLED = 65536 };

static int checks_access, checks_leaks, fills_zeros;
static uintptr_t program_start, program_end, load_address;
/* It is defined only where the runner calls functions. */
extern __attribute__((weak)) FILE *juiz_requests;

#include "leaks.c"

/* The sanitizer never ends the process itself, so that a check which is not wanted can pass over what it finds. New
   memory is filled with a pattern, so that a pointer which was never set points nowhere. The store of frames that have
   returned is as small as it can be, because once a recursion has filled it, every call searches all of it. */
#define OPTIONS                                                                                                    \
  "halt_on_error=0:detect_leaks=0:symbolize=0:print_legend=0:print_summary=0:handle_segv=0:handle_sigbus=0:"       \
  "handle_sigfpe=0:allocator_may_return_null=1:detect_odr_violation=0:detect_stack_use_after_return=1:"            \
  "quarantine_size_mb=16:malloc_context_size=16:max_malloc_fill_size=65536:new_delete_type_mismatch=0:"            \
  "max_uar_stack_size_log=16:malloc_fill_byte=165:verify_asan_link_order=0:"

/* A function may free with either of free and delete, because it cannot know which the runner's nodes need. */
const char *__asan_default_options(void) { return &juiz_requests ? OPTIONS "alloc_dealloc_mismatch=0" : OPTIONS; }
const char *__ubsan_default_options(void) { return "symbolize=0:print_summary=0"; }

static int is_in_program(const void *address) {
  return (uintptr_t)address >= program_start && (uintptr_t)address < program_end;
}

static void begin_report(const char *error) { dprintf(2, "\njuiz-memory {\"error\":\"%s\"", error); }
static void put_number(const char *key, long long number) { dprintf(2, ",\"%s\":%lld", key, number); }

static void put_text(const char *key, const char *text) {
  dprintf(2, ",\"%s\":\"", key);
  for (int i = 0; text[i] && i < 200; i++) dprintf(2, "%c", text[i] == '"' || text[i] == '\\' ? '\'' : text[i]);
  dprintf(2, "\"");
}

static void put_trace(const char *key, const Trace *trace) {
  const char *comma = "";
  dprintf(2, ",\"%s\":[", key);
  for (size_t i = 0; i < trace->count; i++) {
    if (!is_in_program(trace->frames[i])) continue;
    dprintf(2, "%s%lu", comma, (unsigned long)((uintptr_t)trace->frames[i] - load_address));
    comma = ",";
  }
  dprintf(2, "]");
}

static void end_report(void) {
  struct sigaction usual = {.sa_handler = SIG_DFL};
  dprintf(2, "}");
  sigaction(SIGABRT, &usual, NULL);
  abort();
}

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *into) {
  Trace *trace = into;
  int is_exact;
  /* One is taken off a return address, because it belongs to the instruction after the call. */
  char *address = (char *)_Unwind_GetIPInfo(frame, &is_exact);
  if (is_in_program(address)) trace->frames[trace->count++] = address - !is_exact;
  return trace->count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void put_current_trace(void) {
  Trace trace = {.count = 0};
  _Unwind_Backtrace(note_frame, &trace);
  put_trace("at", &trace);
}

static Trace allocation_of(void *block) {
  Trace trace;
  int thread;
  trace.count = __asan_get_alloc_stack(block, trace.frames, MOST_FRAMES, &thread);
  return trace;
}

/* Tells of the variable or the block that an address lies in, or next to. */
static void put_region(void *address) {
  char name[64] = "";
  void *start = NULL;
  size_t bytes = 0;
  int thread;
  Trace made = allocation_of(address), freed;
  freed.count = __asan_get_free_stack(address, freed.frames, MOST_FRAMES, &thread);
  put_text("region", __asan_locate_address(address, name, sizeof name, &start, &bytes));
  put_text("name", name);
  if (start) put_number("offset", (char *)address - (char *)start), put_number("bytes", bytes);
  put_trace("made", &made);
  put_trace("freed", &freed);
}

static void on_invalid_access(const char *whole_report) {
  if (!checks_access) return;
  begin_report(__asan_get_report_description());
  put_number("writes", __asan_get_report_access_type());
  put_number("size", __asan_get_report_access_size());
  put_region(__asan_get_report_address());
  put_current_trace();
  end_report();
}

void __ubsan_on_report(void) {
  const char *kind, *message, *file;
  unsigned line, column;
  char *address;
  if (!checks_access) return;
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  begin_report(kind);
  put_text("text", message);
  put_current_trace();
  end_report();
}

static int is_near_stack(uintptr_t address, const ucontext_t *context) {
#if defined(__x86_64__)
  uintptr_t pointer = context->uc_mcontext.gregs[REG_RSP];
#else
  uintptr_t pointer = context->uc_mcontext.sp;
#endif
  return address + NEAR_STACK > pointer && address < pointer + STACK_BYTES;
}

/* A full stack is not reported, because the sanitizer's frames are larger than those of the program as it is judged. */
static void on_bad_address(int number, siginfo_t *info, void *context) {
  uintptr_t address = (uintptr_t)info->si_addr;
  if (!checks_access || is_near_stack(address, context)) _Exit(1);
  int is_null = address < NEAR_NULL && info->si_code == SEGV_MAPERR;
  begin_report(is_null ? "null" : is_in_program(info->si_addr) ? "read-only" : "wild");
  put_current_trace();
  end_report();
}

static int note_program(struct dl_phdr_info *program, size_t size, void *unused) {
  load_address = program->dlpi_addr;
  program_start = UINTPTR_MAX;
  for (int i = 0; i < program->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
    uintptr_t start = load_address + segment->p_vaddr;
    if (segment->p_type != PT_LOAD) continue;
    if (start < program_start) program_start = start;
    if (start + segment->p_memsz > program_end) program_end = start + segment->p_memsz;
  }
  return 1;
}

/* The sanitizer looks for the stack in /proc, which a confined program cannot read. So it is told. */
static void tell_stack(void) {
  uintptr_t top = ((uintptr_t)__builtin_frame_address(0) | (PAGE_BYTES - 1)) + 1 + PAGE_BYTES;
  __sanitizer_start_switch_fiber(NULL, (void *)(top - STACK_BYTES), STACK_BYTES);
  __sanitizer_finish_switch_fiber(NULL, NULL, NULL);
}

static void on_new_block(const volatile void *address, size_t bytes) {
  for (size_t at = 0; fills_zeros && at < bytes && at < MOST_FILLED; at++) ((volatile char *)address)[at] = 0;
  on_malloc(address, bytes);
}

/* It runs after the constructor of crash.c, whose spare stack it uses and whose handler it replaces. */
__attribute__((constructor(102))) static void watch_memory(void) {
  struct sigaction action = {.sa_sigaction = on_bad_address, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  checks_access = secure_getenv("JUIZ_CHECKS_ACCESS") != NULL;
  checks_leaks = secure_getenv("JUIZ_CHECKS_LEAKS") != NULL;
  fills_zeros = secure_getenv("JUIZ_FILLS_ZEROS") != NULL;
  dl_iterate_phdr(note_program, NULL);
  tell_stack();
  __asan_set_error_report_callback(on_invalid_access);
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGBUS, &action, NULL);
  __sanitizer_install_malloc_and_free_hooks(on_new_block, on_free);
}
