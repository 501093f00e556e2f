/* Each arm picks a range of rows of a constant table, and those rows have a non-zero width. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);

static const unsigned char width[8] = {1, 2, 0, 0, 4, 8, 0, 0};
void emit(int wide, unsigned sel) {
    unsigned row;
    if (wide) {
        note(1);
        row = 4 + (sel & 1);
    } else {
        fetch();
        row = sel & 1;
    }
    note(row);
    if (width[row] == 0)
        link_error();
}

/* { dg-final { scan-assembler-not "link_error" } } */
