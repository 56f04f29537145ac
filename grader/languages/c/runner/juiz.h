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
#ifdef __cplusplus
}
#endif
