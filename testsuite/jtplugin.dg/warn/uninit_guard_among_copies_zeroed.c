/* The same with .DEFERRED_INIT in place of the uninitialized value. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized -ftrivial-auto-var-init=zero" } */
#include "uninit_guard_among_copies.c"
