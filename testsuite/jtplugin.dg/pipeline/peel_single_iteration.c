/* The size of the array bounds the loop to one iteration. GCC does not allow peeling such a loop. */
/* { dg-do compile } */
/* { dg-options "-O1 -ftree-vectorize -fno-tree-ch -fplugin-arg-jtplugin-growth=max" } */
int single_element[1], first_input;

void record_first(const int *input, int i, int is_first) {
    do {
        single_element[i] = 1;
        if (is_first)
            first_input = input[i];
        is_first = 0;
    } while (input[++i]);
}
