// The parts of Windows' and of Linux's own headers that console programs use.

/** `min` and `max` are indented, which keeps them out of `HEADER_OF_NAME`. */
export const WINDOWS = `
#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
typedef void *HANDLE;
typedef int BOOL;
typedef unsigned char BYTE;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int DWORD;
typedef unsigned int UINT;
typedef struct _COORD { SHORT X; SHORT Y; } COORD;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#if !defined __cplusplus && !defined NOMINMAX
# define min(a, b) ((a) < (b) ? (a) : (b))
# define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#define __int64 long long
#define TEXT(text) text
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80
BOOL SetConsoleCursorPosition(HANDLE, COORD);
BOOL SetConsoleCursorInfo(HANDLE, const CONSOLE_CURSOR_INFO *);
BOOL GetConsoleCursorInfo(HANDLE, CONSOLE_CURSOR_INFO *);`;

export const UNISTD = `
#include <sys/types.h>
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2`;

export const SYS_TYPES = `
typedef long ssize_t;
typedef long off_t;
typedef unsigned int uint;
typedef unsigned int useconds_t;`;

export const SYS_TIME = `
#include <time.h>
struct timeval { time_t tv_sec; long tv_usec; };`;

/** Enough to write `getch` with. */
export const TERMIOS = `
struct termios { unsigned int c_iflag, c_oflag, c_cflag, c_lflag; unsigned char c_line, c_cc[32]; };
#define ICANON 2
#define ECHO 8
#define VTIME 5
#define VMIN 6
#define TCSANOW 0
#define TCSADRAIN 1
#define TCSAFLUSH 2
int tcgetattr(int, struct termios *);
int tcsetattr(int, int, const struct termios *);`;
