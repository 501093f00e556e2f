/* If no bit of the wide mask is set, the single bit inside it is clear too. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern void *grab(void);
extern void drop(void *);

enum { SIGN = 0x10, SEAL = 0x40 };
void transfer(unsigned opts) {
    void *key = 0;
    if (opts & (SIGN | SEAL)) {
        key = grab();
        if (!key)
            return;
    }
    note(1);
    if (opts & SEAL) {
        if (!key)
            link_error();
        drop(key);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
