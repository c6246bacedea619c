// The functions that the machine implements, by header. library.ts reads their types from this text.

const REAL_OF_ONE = `sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 log
  log2 log10 log1p sqrt cbrt fabs floor ceil trunc round rint nearbyint`;
const REAL_OF_TWO = "atan2 pow hypot fmod remainder fmin fmax fdim copysign";
const CHARACTER = `isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace
  isupper isxdigit tolower toupper`;

function each(names: string, prototype: (name: string) => string): string {
  return names.split(/\s+/).map(prototype).join("\n");
}

function real(type: string, suffix: string): string {
  return `
${each(REAL_OF_ONE, (name) => `${type} ${name}${suffix}(${type});`)}
${each(REAL_OF_TWO, (name) => `${type} ${name}${suffix}(${type}, ${type});`)}
${each("lround lrint", (name) => `long ${name}${suffix}(${type});`)}
${each("llround llrint", (name) => `long long ${name}${suffix}(${type});`)}
${each("isnan isinf isfinite signbit", (name) => `int ${name}${suffix}(${type});`)}
${type} ldexp${suffix}(${type}, int);
${type} frexp${suffix}(${type}, int *);
${type} modf${suffix}(${type}, ${type} *);`;
}

export const ALLOCATORS = `
void *malloc(size_t);
void *calloc(size_t, size_t);
void *realloc(void *, size_t);
void free(void *);`;

/** Programs often define these for themselves, so in C no header declares them. */
export const ITOA = "char *itoa(int, char *, int);";
export const CLRSCR = "void clrscr(void);";

/** The same goes for these, in both languages. Most are Windows', and the last are gcc's own. */
export const UNDECLARED = `
long getline(char **, size_t *, FILE *);
int stricmp(const char *, const char *);
int strcmpi(const char *, const char *);
int strnicmp(const char *, const char *, size_t);
int putch(int);
${each("strrev strlwr strupr", (name) => `char *${name}(char *);`)}
${each("popcount parity clz ctz ffs", (name) =>
  [`(unsigned int)`, `l(unsigned long)`, `ll(unsigned long long)`]
    .map((rest) => `int __builtin_${name}${rest};`)
    .join("\n"),
)}`;

export const PROTOTYPES: Readonly<Record<string, string>> = {
  "stdio.h": `
int printf(const char *, ...);
int fprintf(FILE *, const char *, ...);
int sprintf(char *, const char *, ...);
int snprintf(char *, size_t, const char *, ...);
int vprintf(const char *, char *);
int vfprintf(FILE *, const char *, char *);
int vsprintf(char *, const char *, char *);
int vsnprintf(char *, size_t, const char *, char *);
int scanf(const char *, ...);
int fscanf(FILE *, const char *, ...);
int sscanf(const char *, const char *, ...);
int vscanf(const char *, char *);
int vfscanf(FILE *, const char *, char *);
int vsscanf(const char *, const char *, char *);
int puts(const char *);
int fputs(const char *, FILE *);
int putchar(int);
int fputc(int, FILE *);
int putc(int, FILE *);
int getchar(void);
int fgetc(FILE *);
int getc(FILE *);
int ungetc(int, FILE *);
long getdelim(char **, size_t *, int, FILE *);
char *gets(char *);
char *fgets(char *, int, FILE *);
size_t fread(void *, size_t, size_t, FILE *);
size_t fwrite(const void *, size_t, size_t, FILE *);
void perror(const char *);
FILE *fopen(const char *, const char *);
FILE *freopen(const char *, const char *, FILE *);
int fclose(FILE *);
int fflush(FILE *);
int fseek(FILE *, long, int);
long ftell(FILE *);
void rewind(FILE *);
int feof(FILE *);
int ferror(FILE *);
void clearerr(FILE *);
void setbuf(FILE *, char *);
int setvbuf(FILE *, char *, int, size_t);
int remove(const char *);
int rename(const char *, const char *);
int printf_s(const char *, ...);
int fprintf_s(FILE *, const char *, ...);
int sprintf_s(char *, size_t, const char *, ...);
int scanf_s(const char *, ...);
int fscanf_s(FILE *, const char *, ...);
int sscanf_s(const char *, const char *, ...);
char *gets_s(char *, size_t);
int fopen_s(FILE **, const char *, const char *);`,

  "stdlib.h": `${ALLOCATORS}
int atoi(const char *);
long atol(const char *);
long long atoll(const char *);
double atof(const char *);
long strtol(const char *, char **, int);
long long strtoll(const char *, char **, int);
unsigned long strtoul(const char *, char **, int);
unsigned long long strtoull(const char *, char **, int);
double strtod(const char *, char **);
float strtof(const char *, char **);
long double strtold(const char *, char **);
char *_itoa(int, char *, int);
int abs(int);
long labs(long);
long long llabs(long long);
int rand(void);
void srand(unsigned int);
long random(void);
void srandom(unsigned int);
void exit(int);
void _Exit(int);
void abort(void);
char *getenv(const char *);
int system(const char *);`,

  "string.h": `
void *memcpy(void *, const void *, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
int memcmp(const void *, const void *, size_t);
void *memchr(const void *, int, size_t);
void bzero(void *, size_t);
size_t strlen(const char *);
size_t strnlen(const char *, size_t);
int strcmp(const char *, const char *);
int strncmp(const char *, const char *, size_t);
int strcoll(const char *, const char *);
int strcasecmp(const char *, const char *);
int strncasecmp(const char *, const char *, size_t);
char *strcpy(char *, const char *);
char *strncpy(char *, const char *, size_t);
char *strcat(char *, const char *);
char *strncat(char *, const char *, size_t);
int strcpy_s(char *, size_t, const char *);
int strcat_s(char *, size_t, const char *);
int _stricmp(const char *, const char *);
int _strnicmp(const char *, const char *, size_t);
${each("_strrev _strlwr _strupr", (name) => `char *${name}(char *);`)}
char *strdup(const char *);
char *_strdup(const char *);
char *strndup(const char *, size_t);
char *strchr(const char *, int);
char *strrchr(const char *, int);
char *strstr(const char *, const char *);
size_t strspn(const char *, const char *);
size_t strcspn(const char *, const char *);
char *strpbrk(const char *, const char *);
char *strtok(char *, const char *);
char *strerror(int);`,

  "ctype.h": `\n${each(CHARACTER, (name) => `int ${name}(int);`)}`,

  "math.h": `${real("double", "")}${real("float", "f")}${real("long double", "l")}`,

  "time.h": `
time_t time(time_t *);
clock_t clock(void);
double difftime(time_t, time_t);
struct tm *gmtime(const time_t *);
struct tm *localtime(const time_t *);
time_t mktime(struct tm *);
char *ctime(const time_t *);
char *asctime(const struct tm *);
size_t strftime(char *, size_t, const char *, const struct tm *);
int clock_gettime(int, struct timespec *);
int nanosleep(const struct timespec *, struct timespec *);`,

  "sys/time.h": `
int gettimeofday(struct timeval *, void *);`,

  "unistd.h": `
unsigned int sleep(unsigned int);
int usleep(unsigned int);
void _exit(int);`,

  "conio.h": `
int getch(void);
int _getch(void);
int getche(void);
int _getche(void);
int _putch(int);
int _cputs(const char *);
int kbhit(void);
int _kbhit(void);`,

  "windows.h": `
void Sleep(unsigned int);
unsigned int GetTickCount(void);
void *GetStdHandle(unsigned int);
int SetConsoleTextAttribute(void *, unsigned short);
int SetConsoleTitle(const char *);
int SetConsoleTitleA(const char *);
int SetConsoleOutputCP(unsigned int);
int SetConsoleCP(unsigned int);
int CloseHandle(void *);
int Beep(unsigned int, unsigned int);`,

  "locale.h": `
char *setlocale(int, const char *);`,

  "errno.h": `
int *__errno_location(void);`,

  "assert.h": `
void __assert_fail(const char *);`,

  /** For hidden code alone. */
  "__machine.h": `
void *__new(size_t);
void *__new_array(size_t);
void *__new_for_user(size_t);
void *__new_array_for_user(size_t);
void __delete(void *);
void __delete_array(void *);
size_t __block_size(void *);
int __has_room(size_t, size_t);
void __out_of_range(long, long);
void __vacate(const void *, size_t);
void __fence(const void *, size_t);
void __occupy(const void *, size_t);
void __idle_read(void);
void __no_result(void *, size_t);
void __end_scope(const void *, size_t);
void __deleting(size_t, ...);
void *__find_base(void *, const long *, long);
void __enter_try(void *, const long *);
void __leave_try(void);
int __is_awaited(const long *);
void *__new_exception(size_t);
void __throw(void *, const long *, void *, const char *);
void __rethrow(void);
void *__caught_as(long);
void *__begin_catch(void);
void __end_catch(void *);
void __uncaught(const char *, const char *);
void __left_noexcept(void);
void __empty(void);
void __bad_position(void);
void __past_the_end(void);
void __no_such_key(void);
void __divide_128(void *, const void *);
void __negative_size(long);
void __not_a_number(const char *);
int __move_cursor(int, int);
int __show_cursor(int);
int __take_keys(int);`,
};
