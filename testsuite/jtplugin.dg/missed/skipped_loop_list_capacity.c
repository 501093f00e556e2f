/* total_size stays 0 if the loop is skipped, so total_size >= capacity > 0 implies that head is not
 * null. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_value(int);
struct node {
    struct node *next;
    int size;
};
void check_list(struct node *head, int capacity) {
    int total_size = 0;
    for (struct node *node = head; node; node = node->next)
        total_size += node->size;
    if (capacity > 0 && total_size >= capacity) {
        log_value(total_size);
        if (!head)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
