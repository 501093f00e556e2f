/* Replaces the system headers in TCC's input, so that the counts do not depend on the C library.
   The object file is never linked, and TCC declares the other functions implicitly. */

typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long int64_t, ssize_t, time_t, jmp_buf[25];
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long uint64_t, size_t, uintptr_t;
typedef __builtin_va_list va_list;
typedef struct FILE FILE;
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year; };

extern FILE *stdout, *stderr;
extern int errno;
char *strchr(const char *string, int character);
double strtod(const char *string, char **end);

#define USING_GLOBALS /* each source file defines this before it includes tcc.h */
#define NULL ((void *)0)
#define ERANGE 34
#define offsetof(type, member) ((size_t)&((type *)0)->member)
#define va_start __builtin_va_start
#define va_arg __builtin_va_arg
#define va_end __builtin_va_end
