// What a student may rightly expect and we lack, so that it is not reported as their mistake.
import type { Findings } from "../finding";
import type { Span } from "../lex/source-text";
import { words } from "../words";
import { HEADER_OF_NAME, OLD_MATH } from "./headers";

export const MISSING_HEADERS = words(`
  complex.h direct.h easyx.h fcntl.h fenv.h graphics.h mmsystem.h ncurses.h pthread.h setjmp.h
  signal.h stdalign.h stdatomic.h stdbit.h stdckdint.h stdnoreturn.h
  sys/ioctl.h sys/stat.h tchar.h tgmath.h threads.h uchar.h wchar.h wctype.h`);

/** Those of the standard up to C++23, and g++'s own that judges' programs use, whether or not we have them. */
export const CPP_HEADERS = words(`
  algorithm any array atomic barrier bit bitset cassert ccomplex cctype cerrno cfenv cfloat charconv
  chrono cinttypes ciso646 climits clocale cmath codecvt compare complex concepts condition_variable
  coroutine csetjmp csignal cstdalign cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring
  ctgmath ctime cuchar cwchar cwctype deque exception execution expected filesystem flat_map
  flat_set format forward_list fstream functional future generator initializer_list iomanip ios
  iosfwd iostream iostream.h istream iterator latch limits list locale map mdspan memory
  memory_resource mutex new numbers numeric optional ostream print queue random ranges ratio regex
  scoped_allocator semaphore set shared_mutex source_location span spanstream sstream stack
  stacktrace stdexcept stdfloat stop_token streambuf string string_view strstream syncstream
  system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility
  valarray variant vector version
  bits/extc++.h bits/stdc++.h cxxabi.h ext/pb_ds/assoc_container.hpp ext/pb_ds/priority_queue.hpp
  ext/pb_ds/tree_policy.hpp ext/rope`);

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
