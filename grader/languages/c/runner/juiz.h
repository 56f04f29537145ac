/* What the generated calls use of the runner. It comes before the student's code, so it includes nothing. */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#else
typedef _Bool juiz_bool;
#endif
typedef int juiz_int;
typedef long juiz_long;
typedef long long juiz_wide;
typedef double juiz_real;
typedef char juiz_char;

/* These two are generated for each problem. */
void juiz_call(const char *name);
void juiz_flush(void);

int juiz_is(const char *name, const char *wanted);

/* Reading the arguments, in order. */
void juiz_open(void);
int juiz_more(void);
void juiz_skip_past(int last);
int juiz_is_null(void);
long long juiz_read_int(void);
double juiz_read_real(void);
int juiz_read_bool(void);
char *juiz_read_text(int *length);
/* `kind` is a letter: i(nt), w(ide), r(eal), b(ool) or t(ext). */
void *juiz_read_list(char kind, int *length);
void *juiz_read_grid(char kind, int *rows, int *cols);

/* Writing a value. */
void juiz_put(const char *json);
void juiz_put_int(long long number);
void juiz_put_real(double number);
void juiz_put_bool(int truth);
/* A negative length stands for a text that ends in a NUL. */
void juiz_put_text(const char *text, long length);
void juiz_put_list(char kind, const void *items, int length);
void juiz_put_grid(char kind, const void *grid, int rows, int cols);

/* Each ends the value just written. An argument is written before the call and after it, and sent if it differs. */
void juiz_before(int position);
void juiz_answered(const char *how);
void juiz_after(int position);

/* These tell leaks.c what a call must account for, and do nothing in a build without it. */
#ifdef JUIZ_CHECKS_MEMORY
/* What is allocated from here on is the runner's. */
void juiz_reading(void);
/* The nodes that these bytes lead to are the student's to free or to keep in the answer. */
void juiz_give(const void *argument, __SIZE_TYPE__ bytes);
/* What is allocated from here on is the student's. */
void juiz_calling(void);
/* What these bytes lead to is part of the answer, or still the caller's. */
void juiz_keep(const void *value, __SIZE_TYPE__ bytes);
/* Ends the program with a report if anything is left over. */
void juiz_called(void);
/* The runner made this block as a node of an argument. */
void juiz_note_node(const void *block);
int juiz_is_node(const void *address);
#else
#define juiz_reading() (void)0
#define juiz_give(argument, bytes) (void)0
#define juiz_calling() (void)0
#define juiz_keep(value, bytes) (void)0
#define juiz_called() (void)0
#endif
#ifdef __cplusplus
}
#endif
