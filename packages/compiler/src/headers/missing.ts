// What a student may rightly expect and we lack, so that it is not reported as their mistake.
import type { Findings } from "../finding";
import type { Span } from "../lex/source-text";
import { HEADER_OF_NAME } from "./headers";

function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

export const MISSING_HEADERS = words(`
  complex.h conio.h ctype.h errno.h fcntl.h fenv.h float.h graphics.h inttypes.h io.h iso646.h
  locale.h math.h process.h pthread.h setjmp.h signal.h stdalign.h stdarg.h stdatomic.h
  stdnoreturn.h strings.h sys/stat.h sys/time.h sys/types.h termios.h tgmath.h threads.h time.h
  uchar.h unistd.h wchar.h wctype.h windows.h`);

export const CPP_HEADERS = words(`
  algorithm array bits/stdc++.h cassert cctype chrono climits cmath cstddef cstdint cstdio cstdlib
  cstring ctime deque fstream functional iomanip iostream iostream.h list map memory queue random
  set sstream stack string thread unordered_map unordered_set utility vector`);

export const MISSING_FUNCTIONS = words(`
  scanf scanf_s fscanf sscanf getchar getc fgetc gets fgets ungetc getline putc fputc fputs fprintf
  printf_s sprintf snprintf vprintf vfprintf vsprintf vsnprintf fopen fopen_s freopen fclose fflush
  fread fwrite fseek ftell rewind feof ferror perror remove rename setbuf setvbuf
  atoi atol atoll atof itoa strtol strtoll strtoul strtoull strtod labs llabs div ldiv qsort bsearch
  system getenv atexit random srandom alloca aligned_alloc
  strcat strncat strncpy strncmp strchr strrchr strstr strtok strdup strndup strnlen strspn strcspn
  strpbrk strerror strcasecmp memchr bzero
  isalnum isalpha isdigit islower isprint ispunct isspace isupper isxdigit tolower toupper
  sqrt pow fabs floor ceil round fmod exp log log2 log10 sin cos tan atan atan2 hypot
  time clock difftime localtime sleep usleep Sleep getch _getch kbhit _kbhit`);

const MISSING_NAMES = words(`
  FILE stdin stdout stderr BUFSIZ SEEK_SET SEEK_CUR SEEK_END errno time_t clock_t CLOCKS_PER_SEC
  va_list wchar_t div_t ssize_t static_assert __DATE__ __TIME__ __COUNTER__
  int_fast8_t int_fast16_t int_fast32_t int_fast64_t uint_fast8_t uint_fast16_t uint_fast32_t
  uint_fast64_t int_least8_t int_least16_t int_least32_t int_least64_t uint_least8_t
  uint_least16_t uint_least32_t uint_least64_t`);

const CPP_NAMES = words("class cin cout delete endl namespace new nullptr std template using");

/** Reports an unknown name if there is more to say about it than that it is unknown. */
export function explainUnknownName(name: string, span: Span, findings: Findings): boolean {
  const header = HEADER_OF_NAME.get(name);
  if (header) findings.error("missing-include", span, { name, header });
  else if (MISSING_NAMES.has(name)) findings.error("unsupported-name", span, { name });
  else if (CPP_NAMES.has(name)) throw findings.fatal("cpp", span);
  else return false;
  return true;
}
