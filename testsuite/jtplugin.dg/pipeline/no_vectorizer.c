/* Without the vectorizer, no loop needs to be kept vectorizable. */
/* { dg-do compile } */
/* { dg-options "-O2 -fno-tree-vectorize -fplugin-arg-jtplugin-growth=max" } */
/* { dg-additional-options "-fplugin-arg-jtplugin-dump=jtplugin-details" } */
#include "../rejections/vector_loop.c"

/* { dg-final { scan-jtplugin-not "loop may vectorize" } } */
/* { dg-final { scan-tree-dump "if decided" jtplugin? } } */
