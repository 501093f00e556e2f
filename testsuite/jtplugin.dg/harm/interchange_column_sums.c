/* The outer loop's test decides the inner loop's first one; the nest must remain
   interchangeable. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max -floop-interchange" } */
/* { dg-additional-options "-fdump-tree-linterchange-optimized" } */
unsigned income[600][600], outgo[600][600], balance[600];

void sum_columns(int accounts) {
    for (int account = 0; account < accounts; account++) {
        unsigned total = balance[account];
        for (int day = 0; day < accounts; day++)
            total += income[day][account] & ~outgo[day][account];
        balance[account] = total;
    }
}

/* { dg-final { scan-tree-dump "loops interchanged" linterchange } } */
