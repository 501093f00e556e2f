/* The second switch on the same opcode reaches its payload cases only via the first one's. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);
extern int fetch(void);
extern void *grab(void);
extern void drop(void *);

void execute(int op) {
    void *arg = 0;
    switch (op) {
    case 2:
    case 5:
    case 9:
    case 40:
        arg = grab();
        if (!arg)
            return;
        break;
    case 1:
        note(1);
        break;
    case 3:
        fetch();
        break;
    }
    note(op);
    switch (op) {
    case 2:
    case 9:
        if (!arg)
            link_error();
        drop(arg);
        break;
    case 5:
    case 40:
        if (!arg)
            link_error();
        note(5);
        break;
    case 7:
        note(7);
        break;
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
