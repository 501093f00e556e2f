/* On x86-64, the interpreter of dispatch.c gets several copies of its table jump. */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-dump=jtplugin-details" } */
#include "dispatch.c"

/* { dg-final { scan-assembler "(?s)jmp\t\\*.*jmp\t\\*.*jmp\t\\*" } } */
