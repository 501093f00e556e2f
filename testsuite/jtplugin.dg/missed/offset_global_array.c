/* A PHI of element addresses of one array is compared with its last element. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
extern int slots[8];
extern void fill_slot(int *);
void select_slot(int has_priority) {
    int *slot = &slots[2];
    if (has_priority) {
        log_event(1);
        slot = &slots[6];
    }
    fill_slot(slot);
    if (slot + 2 == slots + 8) {
        log_event(2);
        if (!has_priority)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
