"""The driver, which calls a generated program with its inputs and prints a checksum.

It is compiled separately, once for each type of `cell`, and can also be appended to the program.
"""

from .integers import Type

INVALID_FLAG_PREFIX = "FE_INVALID "

# No #include, so that compile time goes to the function under test.
INTERFACE = """\
#ifndef INTERFACE
#define INTERFACE
typedef signed char i8; typedef unsigned char u8; typedef short i16; typedef unsigned short u16;
typedef int i32; typedef unsigned u32; typedef long long i64; typedef unsigned long long u64;
typedef __int128 i128; typedef unsigned __int128 u128;
typedef %s cell;
struct record { u8 tag; unsigned bit : 1; signed few : 3; cell value; };
union word { i32 word; u16 half[2]; u8 byte[4]; };
#ifdef __cplusplus
typedef bool _Bool;
extern "C" {
#endif
extern struct record records[2];
extern union word u;
extern cell cells[3], shared;
extern volatile i32 port;
extern u8 text[20], code[20];
extern u32 iteration;
extern const i64 integers[];
extern const u32 integer_count, records_invalid_flag;
u32 below(u32), call_test(const i64 *, u32);
i64 input(void);
void note(u32), clobber(cell *);
#ifdef __cplusplus
}
#endif
#endif
"""

# Opcode 0 ends `code`, and most other opcodes are below 16.
DEFINITIONS = r"""
#include <fenv.h>
#include <stdio.h>
#define DRIVER __attribute__((noipa))
enum { INPUT_COUNT = 1000 };
u32 iteration;
static u32 trace, seed;

DRIVER u32 below(u32 n) { seed = seed * 1664525 + 1013904223; return (seed >> 12) %% n; }
DRIVER i64 input(void) { return integers[below(integer_count)]; }
DRIVER void note(u32 mark) { trace = trace * 31 + mark; }
DRIVER void clobber(cell *p) { u.word = input(); shared = input(); *p = input(); records[0].tag++; }

int main(void)
{
  static char is_invalid[INPUT_COUNT + 1];
  for (iteration = 0; iteration < INPUT_COUNT; iteration++) {
    i64 v[3];
    for (int i = 0; i < 3; i++) {
      cells[i] = input();
      v[i] = i && !below(3) ? (i64)((u64)v[below(i)] + iteration %% 3 - 1) : input();
    }
    for (int i = 0; i < 2; i++) {
      records[i].value = input(); records[i].few = input();
      records[i].tag = below(5); records[i].bit = below(2);
    }
    for (int i = 0; i < 16; i++) code[i] = below(8) ? 1 + below(15) : below(256);
    u8 symbol = input();
    text[below(16)] = symbol; shared = input(); port = input(); u.word = input();
    if (records_invalid_flag) feclearexcept(FE_INVALID);
    note(call_test(v, below(1 << 20)));
    is_invalid[iteration] = records_invalid_flag && fetestexcept(FE_INVALID) ? '1' : '0';
    for (int i = 0; i < 3; i++) note(cells[i]);
    for (int i = 0; i < 2; i++)
      note(records[i].value + 3ULL * records[i].tag + records[i].bit - records[i].few);
    note(shared); note(port); note(u.word);
  }
  printf("%%08x\n", trace);
  if (records_invalid_flag) printf("%s%%s\n", is_invalid);
  return 0;
}
"""


def format_interface(cell: Type) -> str:
    return INTERFACE % cell


def format_driver(cell: Type) -> str:
    return format_interface(cell) + DEFINITIONS % INVALID_FLAG_PREFIX
