// What a student may rightly expect and we lack, so that it is not reported as their mistake.
import type { Findings } from "../finding";
import type { Span } from "../lex/source-text";
import { words } from "../words";
import { HEADER_OF_NAME, OLD_MATH } from "./headers";

export const MISSING_HEADERS = words(`
  complex.h direct.h easyx.h fcntl.h fenv.h graphics.h mmsystem.h ncurses.h pthread.h setjmp.h
  signal.h stdalign.h stdatomic.h stdnoreturn.h sys/ioctl.h sys/stat.h tchar.h tgmath.h threads.h
  uchar.h wchar.h wctype.h`);

export const CPP_HEADERS = words(`
  algorithm array bits/stdc++.h cassert cctype chrono climits cmath cstddef cstdint cstdio cstdlib
  cstring ctime deque fstream functional iomanip iostream iostream.h list map memory queue random
  set sstream stack string thread unordered_map unordered_set utility vector`);

export const MISSING_FUNCTIONS = words(`
  fgetpos fsetpos tmpfile tmpnam fileno popen wprintf alloca aligned_alloc
  mblen mbstowcs mbtowc wcstombs wctomb strxfrm strtok_r erf erfc lgamma tgamma
  fma nan nextafter ilogb logb scalbn fpclassify isnormal read write open close isatty fork
  GetAsyncKeyState GetConsoleMode SetConsoleMode GetConsoleScreenBufferInfo MessageBox`);

const MISSING_NAMES = words(`
  wchar_t fpos_t max_align_t CONSOLE_SCREEN_BUFFER_INFO SMALL_RECT`);

const CPP_NAMES = words("class cin cout delete endl namespace new nullptr std template using");

/** Reports an unknown name if there is more to say about it than that it is unknown. */
export function explainUnknownName(name: string, span: Span, findings: Findings): boolean {
  const header = HEADER_OF_NAME.get(name);
  if (header === OLD_MATH) findings.error("old-constant", span, { name, header });
  else if (header) findings.error("missing-include", span, { name, header });
  else if (MISSING_NAMES.has(name)) findings.error("unsupported-name", span, { name });
  else if (CPP_NAMES.has(name)) throw findings.fatal("cpp", span);
  else return false;
  return true;
}
