/* The second load is through a pointer that only one path has advanced. */
/* { dg-do compile } */
/* { dg-options "-Os -Wuninitialized -Wmaybe-uninitialized" } */
extern int parse(const char *);
extern void run(int);

void command(char **words) {
    int count;
    if (*words)
        count = parse(*++words);
    if (*words)
        run(count);
}
