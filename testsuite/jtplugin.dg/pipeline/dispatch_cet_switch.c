/* With -mcet-switch, GCC marks the CFG successors of each table jump as indirect branch targets.
   The successor of a copied dispatch is the original, which must not get such marks. */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O2 -fcf-protection -mcet-switch" } */
#include "dispatch.c"

/* { dg-final { scan-assembler-not "endbr64\n\tendbr64" } } */
